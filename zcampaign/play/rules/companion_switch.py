"""Switching companions on and off. Off hides one and loses nothing."""

from sqlalchemy import select

from zcampaign.campaign.history import OpenQuestion
from zcampaign.campaign.state import State
from zcampaign.engine import plug_ins
from zcampaign.engine.calls import Call, Play, rule
from zcampaign.play.rules import house_rules
from zcampaign.rulebook import companions
from zcampaign.rulebook.house import with_tables
from zcampaign.rulebook.rules import Rules


def why_no_companion_switch(state: State, companion: str, on: bool) -> str:
    if on == (companion in state.rules.pack.companions):
        return f"{_name(companion)} is already switched {'on' if on else 'off'}."
    if not on and _is_half_answered(state, companion):
        return "A companion’s question is half answered. Finish it or cancel it first."
    house_rules.check_playable(_rules_after(state, companion, on), state.rules)
    return ""


@rule("switch_companion", why_not=why_no_companion_switch)
def switch_companion(play: Play, companion: str, on: bool) -> str:
    """The club's changes to its tables are kept while it is off, and come back with it."""
    put_in_or_take_out(play, companion, on)
    play.note(f"Companion {'on' if on else 'off'}: {_name(companion)}")
    return f"switching {_name(companion)} {'on' if on else 'off'}"


def put_in_or_take_out(play: Play, companion: str, on: bool) -> None:
    """Adds a plug-in's rules pack to the campaign's, or removes it."""
    if not on:
        tables = play.rules.house.changes.get("tables", {})
        own = {id: table for id, table in tables.items() if companions.owns(companion, id)}
        house_rules.tables_kept_while_off(companion).put(play, 0, own)
    after = _rules_after(play, companion, on)
    house_rules.check_playable(after, play.rules)  # its tables may have waited while what they give was retired
    house_rules.put_in_force(play, after)


def _name(companion: str) -> str:
    return companions.shipped(companion)[0].about.name


def _rules_after(state: State, companion: str, on: bool) -> Rules:
    old = state.rules
    if not on:
        pack = companions.without_companion(old.shipped, companion)
        return Rules(pack, companions.split_off_inactive(pack, old.house)[0])
    kept = house_rules.tables_kept_while_off(companion).get(state) or {}
    house = with_tables(old.house, kept | old.house.changes.get("tables", {}))
    return Rules(companions.with_companion(old.shipped, companion), house)


def _is_half_answered(state: State, companion: str) -> bool:
    """Such a question could not be asked again with its companion off, and its dice would be lost."""
    calls = state.session.scalars(select(OpenQuestion.call).where(OpenQuestion.answers != "[]", ~OpenQuestion.aside))
    return any(plug_ins.has_rule(companion, Call.read(call).rule.__module__) for call in calls)
