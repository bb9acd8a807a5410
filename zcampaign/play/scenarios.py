"""Scenario games: a brief, hostile locals and secret facts."""

from msgspec import Struct

from zcampaign import limits
from zcampaign.campaign.models import Fact, Scenario
from zcampaign.errors import Refusal
from zcampaign.play import game, intelligence
from zcampaign.play.acting import Play, rule


class Draft(Struct, frozen=True):
    name: str
    brief: str = ""
    locals: str = ""
    facts: tuple[str, ...] | None = None  # the undrawn ones; None leaves them as they are, and unseen


@rule
def write_scenario(play: Play, draft: Draft, scenario_id: int | None = None) -> str:
    scenario = play.get(Scenario, scenario_id) if scenario_id else Scenario()
    scenario.name = limits.check_name(draft.name, "A scenario’s name")
    scenario.brief = limits.check_note(draft.brief, "A brief")
    scenario.locals = limits.check_name(draft.locals, "The locals’ name", needed=False)
    if draft.facts is not None:
        texts = [text for fact in draft.facts if (text := limits.check_note(fact, "A fact"))]
        drawn = [fact for fact in scenario.facts if fact.gang_id]
        limits.check_number(len(drawn) + len(texts), "The number of facts", play.rules.numbers.facts)
        scenario.facts = drawn + [Fact(text=text) for text in texts]
    play.add(scenario)
    play.note(f"The scenario {scenario.name} is {'edited' if scenario_id else 'written'}")
    if scenario is play.scenario:
        game.seat_locals(play)
        _draw_facts(play)
    return f"writing {scenario.name}"


@rule
def choose_scenario(play: Play, scenario_id: int | None) -> str:
    """Today's game; None for scavenging. IT successes already rolled draw their facts now."""
    if play.game:
        raise Refusal("Today’s game has already been set up.")
    if any(fact.day == play.day for fact in play.scenario.facts) if play.scenario else False:
        raise Refusal("Secret facts of today’s scenario have been drawn. Undo those IT rolls to play something else.")
    play.campaign.scenario_id = play.get(Scenario, scenario_id).id if scenario_id else None
    play.note(f"Today’s game is {play.scenario.name if play.scenario else 'scavenging'}")
    _draw_facts(play)
    return "choice of game"


def _draw_facts(play: Play) -> None:
    for gang in play.gangs():
        intelligence.draw_fact(play, gang)
