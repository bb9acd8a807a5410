"""What must hold of every companion's tables."""

import pytest

from zcampaign.companions.road.routes import routes
from zcampaign.dice.ask import Ask
from zcampaign.dice.notation import parse
from zcampaign.dice.sources import AppDice
from zcampaign.reports.rules.drafts import draft_of, draft_view
from zcampaign.rulebook.checking.checks import problems
from zcampaign.rulebook.companions import available, owner_of, with_companions
from zcampaign.rulebook.editing.fields import KINDS
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.odds import mean_outcome, row_chances
from zcampaign.rulebook.rolling import as_stores, roll_table
from zcampaign.rulebook.rules import span

RULES = with_companions(survival_rules(), available())
TABLES = [id for id in RULES.tables if owner_of(id)]


def reachable():
    """Each table with each modifier that the road, or another table, can give it."""
    starts = {(id, 0) for id in TABLES}
    for route in routes(RULES).values():
        starts |= {(terrain.table, terrain.modifier) for terrain in route.terrains.values()}
        starts |= {(extra.table, each) for extra in route.extras.values() for each in (0, *extra.modifiers.values())}
    seen = set()
    while starts:
        seen.add(pair := starts.pop())
        table = RULES.tables[pair[0]]
        gains = [*table.then, *(gain for row in table.rows for gain in row.gives)]
        starts |= {(g.id, g.modifier + pair[1] * g.same_modifier) for g in gains if g.id in RULES.tables} - seen
    return sorted(seen)


@pytest.mark.parametrize("companion", available())
def test_each_companion_is_sound_by_itself(companion):
    assert problems(with_companions(survival_rules(), [companion])) == []


def test_exactly_one_row_names_each_total_over_the_whole_range_of_modifiers():
    assert ("night-of-the-dead.zombies", -2) in reachable()
    for id, modifier in reachable():
        table, die = RULES.tables[id], parse(RULES.tables[id].die)
        for total in range(die.lowest + modifier, die.highest + modifier + 1, die.times):
            assert sum(low <= total <= high for low, high in (span(row.on) for row in table.rows)) == 1, (id, total)
        assert sum(row_chances(table, modifier)) == 1


def test_every_roll_ends_in_words_and_in_nothing_that_the_odds_rule_out():
    ask = Ask(AppDice(7))
    for id, modifier in reachable():
        means = mean_outcome(RULES, id, modifier)
        for _ in range(20):
            outcome = roll_table(RULES, ask, id, "", modifier)
            assert "{" not in outcome.describe(RULES)
            assert {name for name, count in outcome.things.items() if count} <= means.things.keys()
            assert {found.id for found in as_stores(RULES, ask, outcome)} <= {*means.found, *means.worth}


@pytest.mark.parametrize("id", ["night-of-the-dead.building", "night-of-the-dead.zombies", "dza.cache"])
def test_opening_a_table_to_edit_and_leaving_it_alone_changes_nothing(id):
    view = draft_view(RULES, KINDS["tables"], id, draft_of(RULES, KINDS["tables"], id))
    assert (view.differs, view.faults) == (False, ())
