"""The menus and forms of the fight's page."""

from collections.abc import Callable

from zcampaign import limits, words
from zcampaign.campaign.state import State
from zcampaign.companions.characters import hit_points
from zcampaign.companions.characters.fights import referee, turns
from zcampaign.companions.characters.fights.record import Fight, HandMade
from zcampaign.companions.characters.fights.system import rules_of
from zcampaign.companions.characters.reports.forms import NOTHING, Inputs, LaidOutForm, capitalised, laid_out
from zcampaign.companions.characters.reports.views import Entered, row, small
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Field, Form, Group, Offer, Offers, form_offer, number_form, offer
from zcampaign.play.gangs.names import told_apart

_COUNTS = (1, 2, 3, 4, 5, 6, 8, 10, 12)
_NAMELESS = "Creature"


def adding_offers(state: State, system: str) -> Offers:
    rules, adders = rules_of(state, system), list[Offer | Group]()
    for id, kind in rules.kinds(state).items():
        if kind.counts:
            adders.append(offer(state, kind.name, Call(referee.add_creatures, system, id), icon=kind.icon))
        else:
            counts = (offer(state, f"× {n}", Call(referee.add_creatures, system, id, n)) for n in _COUNTS)
            adders.append(Group(f"{kind.name} (AC {kind.ac}, {kind.hit_points} HP)", tuple(counts), kind.icon))
    own = form_offer(state, "One of your own…", referee.add_hand_made_creatures, hand_made_form, system=system)
    joining = (
        offer(state, f"{told_apart(member)}, {gang.name}", Call(turns.join_fight, system, member.id))
        for gang in state.gangs()
        for member, _ in rules.sheets.in_gang(state, gang.id)
    )
    able = tuple(each for each in joining if not each.why_not)
    return *adders, Group("", (own, *([Group("A character", able)] if able else [])))


def fighter_offers(state: State, system: str, key: int, more: Callable[[State, int], Offers]) -> Offers:
    rules = rules_of(state, system)
    fight: Fight = rules.fights.of(state)
    if key > 0:
        own, leave = more(state, key), offer(state, "Leaves the fight", Call(turns.leave_fight, system, key))
    else:
        own = (
            form_offer(state, "Take damage…", referee.hurt_creature, damage_form, system=system, key=key),
            form_offer(state, "Set hit points…", referee.set_creature_hit_points, hp_form, system=system, key=key),
            offer(state, "Defeated", Call(referee.set_creature_hit_points, system, key, 0)),
        )
        leave = offer(state, "Leaves the fight", Call(referee.remove_creature, system, key))
    had = [mark.name for mark in fight.marks.get(key, ())]
    marks = tuple(
        offer(state, name, Call(referee.mark_fighter, system, key, name, name not in had), ticked=name in had)
        for name in dict.fromkeys([*rules.marks, *had])
    )
    return (
        *own,
        *([Group("Mark", marks)] if marks else []),
        *([offer(state, "Lets go", Call(referee.end_hold, system, key))] if key in fight.holds else []),
        Group(
            "",
            (
                offer(state, "Make it their turn", Call(turns.give_fight_turn, system, key)),
                form_offer(state, "Set initiative…", turns.set_initiative, initiative_form, system=system, key=key),
                leave,
            ),
        ),
    )


def damage_form(state: State) -> Form:
    return number_form("Damage", "amount", 1, 1, hit_points.MOST)


def hp_form(state: State, system: str, key: int) -> Form:
    now = rules_of(state, system).fights.of(state).creature(key).hp.now
    return number_form("Hit points", "hp", now, 0, hit_points.MOST)


def initiative_form(state: State, system: str, key: int) -> Form:
    now = next((turn.initiative for turn in rules_of(state, system).fights.of(state).order if turn.key == key), 0)
    return number_form("Initiative", "initiative", now, turns.LOWEST_INITIATIVE, turns.HIGHEST_INITIATIVE)


def hand_made_form(state: State, system: str, entered: Entered = NOTHING) -> LaidOutForm:
    rules, inputs = rules_of(state, system), Inputs(entered)
    name = inputs.text("name", "Name", hint=_NAMELESS)
    count = inputs.number("count", "How many", 1, 1, rules.most_creatures)
    ac = inputs.number("ac", "AC", 10, 1, referee.MOST_AC)
    hp = inputs.number("hit_points", "Hit points", 10, 1, hit_points.MOST)
    to_hit = inputs.number("to_hit", "To hit", 0, -referee.MOST_TO_HIT, referee.MOST_TO_HIT)
    xp = inputs.number("xp", "XP", 0, 0, referee.MOST_XP)
    damage = inputs.text("damage", "Damage dice", "D6", "such as 2D4+1")
    kind = inputs.choice("damage_type", "Kind of damage", [*capitalised(rules.damage_types), ("", "Other")], None)
    made = HandMade(
        name.value.strip() or _NAMELESS, ac.value, hp.value, to_hit.value, damage.value, kind.value, xp.value
    )
    return laid_out(
        "A creature of your own",
        "Add it",
        {"made": made, "count": count.value},
        row(name, count),
        row(ac, hp, to_hit, xp if rules.has_experience else None),
        row(damage, kind if rules.damage_types else None),
        small("It makes one attack a turn."),
        width=520,
    )


def end_form(state: State, system: str, gang_id: int) -> Form:
    rules = rules_of(state, system)
    fight, names = rules.fights.of(state), [each.name for each in turns.sharers(state, rules, gang_id)]
    shared = f"The experience is shared by {words.listed(names)}." if names else "Nobody is left to gain experience."
    text = f"{words.counted(fight.defeated, 'creature')} defeated. {shared}"
    xp = Field("xp", "Experience in all", "number", min(fight.xp, limits.STOCK), 0, limits.STOCK)
    return Form("End the fight", (xp,), text, "End it")
