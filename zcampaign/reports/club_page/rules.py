"""The rules in force, without those that would give away what lies ahead."""

from zcampaign import words
from zcampaign.reports.club_page.extras import Passage
from zcampaign.reports.rules import reference
from zcampaign.reports.rules.in_force import listed_house_rules, table_view
from zcampaign.rulebook.parts import holds_figures, is_part
from zcampaign.rulebook.rules import Rules


def passages(rules: Rules) -> tuple[Passage, ...]:
    finds = dict.fromkeys(rules.pack.buildings[id].finds for id in rules.building_types())
    return (
        _house_rules(rules),
        Passage("Before the game", "campfire", tuple(reference.upkeep_rules(rules))),
        Passage("At the table", "dice-d10", (*reference.table_rules(rules), ("Spawns", reference.sound_spawn(rules)))),
        Passage(
            "Buildings, spawns and finds",
            "magnify",
            tables=tuple(table_view(rules, id) for id in ("building", "spawn", *finds)),
            note=reference.search_odds(rules),
        ),
    )


def _house_rules(rules: Rules) -> Passage:
    """A plug-in's entries, such as road events and place names, are the organiser's surprises. Its figures are not."""
    changes = listed_house_rules(rules)
    shown = [each for each in changes if not is_part(each.section) or holds_figures(each.section)]
    note = "" if changes else "None. The rules are played as they stand."
    if kept := len(changes) - len(shown):
        note = f"Not shown, to spoil nothing: {words.counted(kept, 'change')} to the season."
    return Passage("House rules", "gavel", tuple((each.title, words.capital(each.text)) for each in shown), note=note)
