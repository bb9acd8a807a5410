"""Changing the rules in force. A change applies from now on, and never rewrites the past."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from msgspec import structs

from zcampaign import limits, words
from zcampaign.campaign import attachments
from zcampaign.campaign.models import Noise
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.references import referred_to
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import vehicles
from zcampaign.play.rules.events import TableRolled
from zcampaign.play.table import noises
from zcampaign.rulebook import companions, profiles
from zcampaign.rulebook.checking.checks import problems, refuse
from zcampaign.rulebook.editing import changes
from zcampaign.rulebook.editing import edits as editing
from zcampaign.rulebook.editing.changes import Change
from zcampaign.rulebook.editing.edits import Edit
from zcampaign.rulebook.files.shapes import shaped
from zcampaign.rulebook.house import Grid, HouseRules
from zcampaign.rulebook.pack import RulesPack
from zcampaign.rulebook.profiles import Cell
from zcampaign.rulebook.rolling import describe_worth, follow_row, roll_row, totals
from zcampaign.rulebook.rules import Rules

_NO_CHANGE = "That would change nothing."
_last_playable: deque[tuple[RulesPack, HouseRules]] = deque(maxlen=1)


def check_playable(new: Rules, old: Rules) -> None:
    """Refuses rules with a fault. It remembers the last that passed, since an offer and its rule ask in turn."""
    if (new.shipped, new.house) not in _last_playable:
        refuse([changes.problem_in_words(problem, new, old) for problem in problems(new)])
        _last_playable.append((new.shipped, new.house))


def rules_with(state: State, house: HouseRules) -> Rules:
    """The rules that the campaign would have. An entry that is still in use is retired rather than removed."""
    old = state.rules
    house = shaped(structs.asdict(house), HouseRules, "House rules")
    new = old.with_house(editing.retiring_those_in_use(old, house, lambda ids: referred_to(state, ids)))
    recast = {id for id in old.entries.keys() & new.entries.keys() if _kind_of(old, id) != _kind_of(new, id)}
    in_use = sorted(referred_to(state, recast)) if recast else []
    refuse([f"{old.title(id)} is in use in this campaign, so it cannot become another kind of thing." for id in in_use])
    check_playable(new, old)
    return new


def tables_kept_while_off(companion: str) -> RecordStore[dict[str, Any]]:
    """Where the club's changes to a companion's tables wait while it is switched off."""
    return RecordStore(f"{companion}.house-rules", dict[str, Any])


def put_in_force(play: Play, rules: Rules) -> None:
    """Saves the rules. A game under way logs the earlier ones, by which its earlier noise was counted."""
    campaign = play.campaign
    if game := play.game_under_way:
        play.add(Noise(game_id=game.id, turn=game.turn, kind="rules", text=f"{campaign.pack} {campaign.house_rules}"))
    campaign.pack = attachments.keep_rules(play.session, rules.shipped)
    campaign.house_rules = attachments.keep_rules(play.session, rules.house)
    play.rules = rules


def adopt(play: Play, house: HouseRules) -> list[Change]:
    """Puts these house rules in force, brings the campaign into line with them, and returns what changed."""
    old, new = play.rules, rules_with(play, house)
    put_in_force(play, new)
    noises.follow_new_rules(play)
    if any(item.base != old.items[id].base for id, item in new.items.items() if id in old.items):
        for gang in play.gangs(retired_too=True, whole=True):
            vehicles.find_base(play, gang)
    return changes.between(old, new)


@rule("edit_rules")
def edit_rules(play: Play, edits: tuple[Edit, ...]) -> str:
    made = _note(play, "House rule", adopt(play, editing.edited(play.rules, edits)))
    return f"house rule “{made[0].title}”"


def why_no_revert(state: State, section: str, id: str) -> str:
    if changes.between(state.rules, rules_with(state, editing.reverted(state.rules, section, id))):
        return ""
    title = changes.title(state.rules, section, id)
    return f"{title} is already retired. It stays for as long as the campaign refers to it."


@rule("revert_rule", why_not=why_no_revert)
def revert_rule(play: Play, section: str, id: str) -> str:
    """Back to how it shipped. An entry of the club's own is removed, or retired while anything refers to it."""
    title = changes.title(play.rules, section, id)
    _note(play, "House rule reverted", adopt(play, editing.reverted(play.rules, section, id)))
    return f"reverting “{title}”"


def why_no_revert_of_all(state: State) -> str:
    return "" if changes.between(state.rules, rules_with(state, editing.all_reverted(state.rules))) else _NO_CHANGE


@rule("revert_all_rules", why_not=why_no_revert_of_all)
def revert_all_rules(play: Play) -> str:
    _note(play, "House rule reverted", adopt(play, editing.all_reverted(play.rules)))
    return "reverting every house rule"


@rule("load_house_rules", house="pack")
def load_house_rules(play: Play, name: str, house: HouseRules, replacing: bool) -> str:
    name = limits.check_name(name, "A pack’s name")
    house, for_later = companions.split_off_inactive(play.rules.shipped, house)
    now = adopt(play, editing.merged(play.rules, house, replacing=replacing))
    made = _note(play, "House rule", [*now, *changes.kept_for_later(for_later)])
    for companion, tables in for_later.items():
        kept = tables_kept_while_off(companion)
        kept.put(play, 0, (kept.get(play) or {}) | tables)
        play.remind(f"{companions.about_of(companion).name} is switched off. {name} changes it once it is on.")
    play.note(f"Loaded the house rules of {name}: {words.counted(len(made), 'change')}")
    return f"loading “{name}”"


def why_no_switch(state: State, switch: str, on: bool) -> str:
    rules_with(state, editing.switched(state.rules, switch, on=on))
    return ""


@rule("set_switch", why_not=why_no_switch)
def set_switch(play: Play, switch: str, on: bool) -> str:
    adopt(play, editing.switched(play.rules, switch, on=on))
    rules, name = play.rules, play.rules.pack.switches[switch].name
    play.note(f"House rule {'on' if on else 'off'}: {name}")
    if own := [rules.name(id) for id in rules.pack.switches[switch].rows if rules.is_changed("tables", id)]:
        play.remind(f"{name} leaves the club’s own {words.listed(own)} as edited. Revert to follow the switch.")
    return f"house rule “{name}”"


@rule("set_profiles")
def set_profiles(play: Play, cells: tuple[Cell, ...]) -> str:
    """Types the base game's figures into the grids. A stat that is left empty stays a modifier on the cards."""
    made = _note(play, "Base game", adopt(play, profiles.with_cells(play.rules, cells)))
    return made[0].title if len(made) == 1 else words.counted(len(made), "profile")


@rule("set_profile_column")
def set_profile_column(play: Play, grid: Grid, old: str, new: str) -> str:
    """Renames one of the club's own columns. No `old` adds one, and no `new` removes it."""
    was = profiles.own_columns(play.rules, grid)
    adopt(play, profiles.with_column(play.rules, grid, old, new))
    if (now := profiles.own_columns(play.rules, grid)) == was:
        raise Refusal(_NO_CHANGE)
    play.note(f"Columns for {grid}: {', '.join(now) or 'none of the club’s own'}")
    return f"column “{new.strip() or old}”"


def why_no_roll(state: State, table: str) -> str:
    return "" if table in state.rules.tables else f"The rules have no table called “{table}”."


@rule("roll_on_table", why_not=why_no_roll)
def roll_on_table(play: Play, table: str, modifier: int = 0) -> str:
    """A roll for its own sake: it goes in the journal and changes nothing."""
    title = play.rules.title(table) + (f" at {words.signed(modifier)}" if modifier else "")
    row = roll_row(play.rules, play.ask, table, title, modifier)
    outcome = follow_row(play.rules, play.ask, table, row, modifier)
    result = words.dotted(outcome.describe(play.rules), describe_worth(play.rules, outcome.worth))
    play.record(TableRolled(None, table, modifier, row.on, totals(outcome.found)))
    play.note(f"{title}, row {row.on}: {result}")
    return f"roll on {play.rules.name(table)}"


def _note(play: Play, heading: str, made: Sequence[Change]) -> Sequence[Change]:
    if not made:
        raise Refusal(_NO_CHANGE)
    for change in made:
        play.note(f"{heading}, {change}")
    return made


def _kind_of(rules: Rules, id: str) -> tuple[object, ...]:
    """Its section, kind of item and role as a table: what the records that refer to it rely on."""
    section = next(section for section, entries in rules.sections.items() if id in entries)
    return section, getattr(rules.entries[id], "kind", ""), id in rules.tables and rules.role(id)
