"""Talking the locals round. The published rules have no parley, so every figure here is ours."""

from fractions import Fraction

from zcampaign import words
from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.state import State
from zcampaign.dice.notation import parse
from zcampaign.dice.odds import chance_of_at_least
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities
from zcampaign.play.table import loot, taking_part
from zcampaign.play.table.locals import events, moods
from zcampaign.play.table.locals.side import Side, side_on_table
from zcampaign.rulebook.locals import MOODS


def modifiers(side: Side, gang_id: int, *, leader: bool = False, gift: bool = False) -> dict[str, int]:
    """By what each is for."""
    numbers, attitude = side.state.rules.numbers, side.attitude(gang_id)
    every = {
        "a Charismatic Leader": numbers.parley_leader if leader else 0,
        "a gift": numbers.parley_gift if gift else 0,
        "their anger": numbers.parley_angry if attitude.mood == "angry" else 0,
        "their losses": numbers.parley_each_loss * attitude.killed,
    }
    return {cause: amount for cause, amount in every.items() if amount}


def chance(side: Side, gang_id: int, *, leader: bool = False, gift: bool = False) -> Fraction:
    numbers = side.state.rules.numbers
    modifier = sum(modifiers(side, gang_id, leader=leader, gift=gift).values())
    return chance_of_at_least(parse(numbers.parley_die), numbers.parley_needs - modifier)


def has_leader(state: State, gang: Gang) -> bool:
    return bool(abilities.who_can(state, abilities.standing(state, gang), "leader"))


def gifts(state: State, gang: Gang) -> list[str]:
    """The supplies that the gang has enough of to make a gift."""
    size = state.rules.numbers.parley_gift_size
    return [id for id in state.rules.catalogue("supply") if loot.to_hand(state, gang, id) >= size]


def describe_chance(side: Side, gang: Gang, *, leader: bool) -> str:
    """Without a gift, unless only a gift gives any hope."""
    plain = chance(side, gang.id, leader=leader)
    if not plain and gifts(side.state, gang) and (helped := chance(side, gang.id, leader=leader, gift=True)):
        return f"{words.percent(helped)} with a gift"
    return words.percent(plain)


def why_no_parley(state: State, gang_id: int) -> str:
    side, gang = side_on_table(state), taking_part.gang_able_to_act(state, gang_id)
    attitude = side.attitude(gang_id)
    if not side.written.parley or side.presence == "leaving":
        return f"{side.name} will not parley."
    if attitude.mood == "friendly":
        return f"{side.name} are already friendly to {gang.name}."
    if attitude.parley_turn == side.game.turn:
        return f"{gang.name} have had their say this turn."
    loot.gangers_up(state, gang)
    hope = chance(side, gang_id, leader=has_leader(state, gang), gift=bool(gifts(state, gang)))
    return "" if hope else f"Nothing that {gang.name} can say or give would be enough."


@rule("parley", why_not=why_no_parley)
def parley(play: Play, gang_id: int) -> str:
    """A success makes their mood one step better. A gift is gone either way."""
    side, gang = side_on_table(play), taking_part.acting_gang(play, gang_id)
    numbers, attitude = play.rules.numbers, side.attitude(gang_id)
    speaker = _choose_speaker(play, side, gang)
    leader = abilities.can(play, speaker, "leader")
    gift = _choose_gift(play, side, gang, leader=leader)
    modifier = sum(modifiers(side, gang_id, leader=leader, gift=bool(gift)).values())
    odds = words.percent(chance(side, gang_id, leader=leader, gift=bool(gift)))
    why = f"{speaker.name} parleys, and needs {numbers.parley_needs - modifier} or more ({odds})"
    total = play.ask_of(gang).roll("parley", numbers.parley_die, why, modifier)
    for id, count in gift.items():
        loot.spend(play, gang, id, count, f"Gift to {side.name}")
    attitude.parley_turn = side.game.turn
    side.save()
    won = total >= numbers.parley_needs
    play.record(events.LocalsParleyed(gang.id, speaker.id, side.name, gift, total, numbers.parley_needs), remind=True)
    if won:
        moods.change(play, side, gang, MOODS[MOODS.index(attitude.mood) - 1], "parley", speaker)
    return f"parley, {gang.name}"


def _choose_speaker(play: Play, side: Side, gang: Gang) -> Member:
    numbers, options = play.rules.numbers, []
    for member in sorted(loot.gangers_up(play, gang), key=lambda each: not abilities.can(play, each, "leader")):
        leader = abilities.can(play, member, "leader")
        odds = describe_chance(side, gang, leader=leader)
        mark = f"Leader {words.signed(numbers.parley_leader)}" if leader else ""
        options.append((member, abilities.as_option(member, words.dotted(odds, mark))))
    detail = words.dotted(
        f"{numbers.parley_die}, {numbers.parley_needs} or more",
        *(f"{words.signed(amount)} for {cause}" for cause, amount in modifiers(side, gang.id).items()),
        "our figures, not the published rules’",
    )
    return play.ask.choose("who-parleys", f"{gang.name}: who speaks to {side.name}?", options, detail, always=True)


def _choose_gift(play: Play, side: Side, gang: Gang, *, leader: bool) -> dict[str, int]:
    rules, size = play.rules, play.rules.numbers.parley_gift_size
    without, with_gift = (chance(side, gang.id, leader=leader, gift=gift) for gift in (False, True))
    options: list[tuple[dict[str, int], Option]] = [({}, Option("no-gift", "No gift", words.percent(without)))]
    for id in gifts(play, gang) if with_gift > without else ():
        detail = words.dotted(words.percent(with_gift), f"you have {loot.to_hand(play, gang, id)}")
        options.append(({id: size}, Option(id, rules.amount(id, size), detail)))
    detail = f"A gift adds {rules.numbers.parley_gift} to the roll. They keep it whatever they decide."
    return play.ask.choose("parley-gift", f"{gang.name}: a gift for {side.name}?", options, detail)
