"""The IT roll, and the secret facts that it draws in a scenario."""

from fractions import Fraction

from zcampaign import words
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.dice.notation import parse
from zcampaign.dice.odds import chance_of_at_least
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities
from zcampaign.play.upkeep import attendance
from zcampaign.play.upkeep.events import FactDrawn, ItRolled
from zcampaign.rulebook.rules import IT


def it_terms(state: State, gang: Gang, spent: int) -> tuple[int, int]:
    """What the gang's IT people add to the roll, and what the IT that is spent adds."""
    people = len(abilities.who_can(state, gang.members, "it"))
    numbers = state.rules.numbers
    return people, spent * (numbers.it_worth_with_expert if people else numbers.it_worth)


def it_chances(state: State, gang: Gang) -> list[Fraction]:
    """The chance for each amount worth spending, from none up."""
    numbers = state.rules.numbers
    people, each = it_terms(state, gang, 1)
    chances: list[Fraction] = []
    while len(chances) <= ledger.stock(gang, IT) and 1 not in chances:
        chances.append(chance_of_at_least(parse(numbers.it_die), numbers.it_needs - people - each * len(chances)))
    return chances


def has_it_benefit(state: State, gang: Gang) -> bool:
    return gang.it_day == state.day and gang.it_won and not gang.it_used


def why_no_it(state: State, gang_id: int) -> str:
    gang = state.gang(gang_id)
    if gang.it_day == state.day:
        return f"{gang.name} have had today’s IT attempt."
    if not attendance.is_playing(gang):
        return f"{gang.name} are not playing today."
    if gang.played_day == state.day:
        return f"IT comes before the game, and {gang.name} have played today’s."
    return "" if any(it_chances(state, gang)) else f"{gang.name} have too little IT to succeed."


@rule("attempt_it", why_not=why_no_it)
def attempt_it(play: Play, gang_id: int) -> str:
    gang = play.gang(gang_id)
    numbers = play.rules.numbers
    options = [
        (spent, Option(str(spent), f"Spend {spent or 'no'} IT", f"{words.percent(chance)} chance"))
        for spent, chance in enumerate(it_chances(play, gang))
        if chance
    ]
    detail = f"{numbers.it_die} needs {numbers.it_needs}. What is spent is gone either way."
    spent = play.ask.choose("it-spent", f"{gang.name}: how much IT?", options, detail, always=True)
    ledger.enter(play, gang, IT, -spent, "IT roll")
    bonuses = it_terms(play, gang, spent)
    needed = numbers.it_needs - sum(bonuses)
    face = play.ask_of(gang).roll("it", numbers.it_die, f"{gang.name}: IT, needing {needed}+")
    gang.it_day, gang.it_won, gang.it_used = play.day, face >= needed, False
    play.record(ItRolled(gang.id, spent, face, *bonuses, gang.it_won))
    draw_fact(play, gang)
    return f"IT roll, {gang.name}"


def draw_fact(play: Play, gang: Gang) -> None:
    """In a scenario a success is spent on a fact, if one is left. The journal never says which."""
    if not play.scenario or not has_it_benefit(play, gang):
        return
    if undrawn := {str(fact.id): fact for fact in play.scenario.facts if fact.gang_id is None}:
        fact = undrawn[play.ask.draw("fact", list(undrawn))]
        fact.gang_id, fact.day, gang.it_used = gang.id, play.day, True
        play.record(FactDrawn(gang.id))
    elif play.scenario.facts or not play.scenario.only_day:  # most stops on a road never had any
        play.note(f"No secret fact is left for {gang.name}, so their IT helps with a building instead", gang)
