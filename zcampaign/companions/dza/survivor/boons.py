"""Applying a boon, a cost or a consequence to the sheet, once the referee has agreed to it."""

from zcampaign.campaign.state import State
from zcampaign.companions.dza.survivor import life
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.health import conditions
from zcampaign.companions.dza.survivor.kit import wear
from zcampaign.companions.dza.survivor.lists import DegreeEffect
from zcampaign.companions.dza.survivor.record import NEEDS, SURVIVORS, Item, SavedWho, Who, check_alive
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule


def _items(who: SavedWho, effect: DegreeEffect) -> list[Item]:
    return [item for item in who.sheet.items if not item.broken and (effect.notches > 0 or item.notches)]


def _trouble(who: SavedWho, effect: DegreeEffect) -> str:
    sheet, figures = who.sheet, figures_of(who)
    if not 0 <= sheet.hit_dice + effect.hit_dice - effect.spends_hit_die <= figures.most_hit_dice:
        return "all their hit dice" if effect.hit_dice > 0 else "no hit die"
    if effect.talent_slots and not 0 <= sheet.talent_slots + effect.talent_slots <= figures.level.slots:
        return "all their talent slots" if effect.talent_slots > 0 else "no talent slot"
    return "no such item" if effect.notches and not _items(who, effect) else ""


def why_no_boon(state: State, member_id: int, text: str, waived: bool = False) -> str:
    check_alive(who := SURVIVORS.read(state, member_id))
    if text not in who.sheet.pending:
        return "That has already been settled."
    trouble = "" if waived else _trouble(who, figures_of(who).lists.degree_effects[text])
    return trouble and f"{who.name} has {trouble}."


@rule("settle_survivor_boon", why_not=why_no_boon)
def settle_survivor_boon(play: Play, member_id: int, text: str, waived: bool = False) -> str:
    """`text` is the row of the table."""
    with life.survivor(play, member_id) as who:
        who.sheet.pending.remove(text)
        who.note(f"{who.name}, {'waived' if waived else 'applied'}: {text}")
        if not waived:
            _apply(who, figures_of(who).lists.degree_effects[text])
    return f"what came of {who.name}’s check"


def _apply(who: Who, effect: DegreeEffect) -> None:
    sheet = who.sheet
    sheet.hit_dice += effect.hit_dice - effect.spends_hit_die
    sheet.talent_slots += effect.talent_slots
    sheet.exhaustion += effect.exhaustion
    if effect.spends_hit_die:
        life.heal(who, life.roll_hit_die(who), "a hit die")
    if effect.starts:
        sheet.start(effect.starts)
    if effect.condition:
        needs = [(id, Option(id, figures_of(who).lists.tracks[id].name, f"stage {sheet.tracks[id]}")) for id in NEEDS]
        which = who.ask.choose("which-condition", f"{who.name}: which condition?", needs)
        conditions.change_condition(who, which, effect.condition)
    if effect.notches:
        items = [(item, Option(str(item.id), item.name)) for item in _items(who, effect)]
        item = who.ask.choose("which-item", f"{who.name}: which item?", items)
        (wear.notch if effect.notches > 0 else wear.remove_notch)(who, item)
