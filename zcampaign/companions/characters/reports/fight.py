"""The fight's page: the order of turns on the left, and on the right whoever's turn it is and what has happened."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from zcampaign import words
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.companions.characters.fights import referee, turns
from zcampaign.companions.characters.fights.record import Fight
from zcampaign.companions.characters.fights.system import Fighter, FightRules
from zcampaign.companions.characters.reports import fight_menus
from zcampaign.companions.characters.reports.forms import Inputs
from zcampaign.companions.characters.reports.views import (
    GAP,
    Action,
    Card,
    Entered,
    FighterTile,
    Lines,
    Part,
    Row,
    Sheet,
    Stack,
    Text,
    button,
    caption,
    card,
    column,
    menu,
    row,
    small,
)
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer, Offers, form_offer, offer
from zcampaign.reports.gangs.members import portrait
from zcampaign.reports.journal.lines import latest_lines

_LINES_SHOWN, _LINES_READ = 11, 40  # some may have been undone
_ATTACK_WIDTH, _ROWS_IN_VIEW = 68, 12
_HOW = "Add creatures, and roll initiative. Click anyone in the list to set their hit points or mark them."


class Acting(NamedTuple):
    """What a system shows for whoever's turn it is."""

    parts: tuple[Part | None, ...]
    attack_on: Callable[[Fighter], Offer | None] = lambda _: None


class FightReports(NamedTuple):
    """What a role-play system adds to the page."""

    rules: FightRules
    troubles: Callable[[State, int], str]  # of a character, in a few words
    acting: Callable[[State, Fighter, Inputs], Acting]
    more: Callable[[State, int], Offers]  # for a character's menu


def summary(state: State, rules: FightRules) -> str:
    fight = rules.fights.of(state)
    creatures = words.counted(len(fight.creatures), "creature") if fight.creatures else ""
    return words.dotted(f"Round {fight.round}" if fight.round else "", creatures) or "None under way"


def fight_page(state: State, reports: FightReports, gang_id: int, entered: Entered) -> Sheet:
    rules = reports.rules
    fight: Fight = rules.fights.of(state)
    fighters = rules.fighters(state, fight, gang_id)
    actor = fighters.get(fight.turn.key) if fight.turn else None
    acting = reports.acting(state, actor, Inputs(entered)) if actor else Acting(())
    places = [(turn.key, turn.count, turn is fight.turn) for turn in fight.order]
    if len(fighters) > _ROWS_IN_VIEW:  # so that whoever is acting, and those who come next, need no scrolling
        places = places[fight.at :] + places[: fight.at]
    rows = tuple(
        _row(_tile(state, reports, fight, fighters[key], initiative, current), acting.attack_on(fighters[key]))
        for key, initiative, current in places or [(key, "", False) for key in fighters]
        if key in fighters
    )
    order = Stack(rows) if rows else card(Text("Nobody here has a sheet yet.", tone="muted"))
    side = column(_turn(state, rules, gang_id, fight, fighters, acting), _latest(state), GAP, share=9)
    return Sheet(body=(_controls(state, rules, gang_id, fight), row(column(order, GAP, share=11), side)))


def _controls(state: State, rules: FightRules, gang_id: int, fight: Fight) -> Row:
    kinds = list(rules.kinds(state).items())[:2]
    quick = (offer(state, f"+ {kind.name}", Call(referee.add_creatures, rules.id, id)) for id, kind in kinds)
    end = offer(state, "End the fight", Call(turns.end_fight, rules.id, gang_id))
    if rules.has_experience:
        end = form_offer(
            state, "End the fight…", turns.end_fight, fight_menus.end_form, system=rules.id, gang_id=gang_id
        )
    tally = words.dotted(f"{fight.defeated} defeated" if fight.defeated else "", f"{fight.xp:,} XP" if fight.xp else "")
    return row(
        *(button(each, repeats=True) for each in quick),
        Action("Add", menu(fight_menus.adding_offers, rules.id), name="Add to the fight"),
        GAP,
        Text(tally, "strong", "muted", "whole"),
        button(end, "waiting" if fight.defeated and not fight.creatures else "small"),
    )


def _tile(
    state: State, reports: FightReports, fight: Fight, fighter: Fighter, initiative: str, current: bool
) -> FighterTile:
    rules, key = reports.rules, fighter.key
    return FighterTile(
        fighter.name,
        words.dotted(reports.troubles(state, key) if key > 0 else "", *_holds_and_marks(state, rules, fight, key)),
        initiative,
        fighter.hp.now,
        fighter.hp.most,
        fighter.ac,
        menu(fight_menus.fighter_offers, rules.id, key, reports.more),
        rules.kind_of(state, fight.creatures[key]).icon if key < 0 else "",
        portrait(state.get(Member, key)) if key > 0 else None,
        fighter.enemy,
        current,
    )


def _holds_and_marks(state: State, rules: FightRules, fight: Fight, key: int) -> Iterator[str]:
    if hold := fight.holds.get(key):
        yield f"Holds {rules.name(state, fight, hold.victim)}" + (f": {hold.contact}" if hold.contact else "")
    if holders := fight.holders_of(key):
        yield f"Held by {rules.name(state, fight, holders[0]) if len(holders) == 1 else len(holders)}"
    yield from dict.fromkeys(mark.name for mark in fight.marks.get(key, ()))


def _row(tile: FighterTile, attack: Offer | None) -> Row:
    if not attack:
        return row(tile, Text("", width=_ATTACK_WIDTH))
    return row(tile, button(attack, name=f"{attack.label} {tile.name}", width=_ATTACK_WIDTH))


def _turn(
    state: State, rules: FightRules, gang_id: int, fight: Fight, fighters: dict[int, Fighter], acting: Acting
) -> Card:
    """The yellow button stays in one place, and always takes the next step."""
    if not fight.turn:
        start = offer(state, "Roll initiative", Call(turns.roll_initiative, rules.id, gang_id))
        return card(row(Text("Before the fight", "name", fit="cut"), button(start, "primary")), small(_HOW))
    key, step = fight.turn.key, offer(state, "Next turn", Call(turns.next_fight_turn, rules.id))
    skip, hint = None, ""
    if key in fight.creatures and (target := turns.usual_target(fight, fighters, key)):
        count = len(turns.creatures_next(fight, fighters))
        skip = button(offer(state, "Skip its turn", step.call), "quiet")
        step = offer(
            state, f"Play {count} turns" if count > 1 else "Play its turn", Call(turns.play_creatures, rules.id)
        )
        if fighters[key].hp.most:
            hint = f"It goes for {target.name}. To choose for it, press a button in the list."
    title = Lines(
        (caption(f"Round {fight.round}"), Text(fighters[key].name if key in fighters else "Gone", "name", fit="cut"))
    )
    return card(
        row(title, button(step, "primary")), *acting.parts, row(small(hint) if hint else GAP, skip) if skip else None
    )


def _latest(state: State) -> Card:
    standing = [line.text for line in latest_lines(state, _LINES_READ) if not line.struck][:_LINES_SHOWN]
    return card(
        caption("Latest"), Lines(tuple(small(text, "muted" if at > 3 else "plain") for at, text in enumerate(standing)))
    )
