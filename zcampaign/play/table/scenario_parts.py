"""A scenario's objectives, locals and facts, as read from their rows. A game has its own copy of the first two."""

import msgspec

from zcampaign.campaign.models import Fact, Game, Scenario
from zcampaign.campaign.state import State
from zcampaign.rulebook.locals import Locals
from zcampaign.rulebook.scenario import Objective
from zcampaign.rulebook.scenario_facts import FactEffect, SecretFact, playable_effect, secret_fact


def objectives_of(owner: Scenario | Game) -> tuple[Objective, ...]:
    return msgspec.convert(owner.objectives, tuple[Objective, ...])


def local_group_of(owner: Scenario | Game) -> Locals | None:
    return msgspec.convert(owner.local_group, Locals) if owner.local_group else None


def saved_effect(fact: Fact) -> FactEffect | None:
    return msgspec.convert(fact.effect, FactEffect) if fact.effect else None


def effect_in_play(state: State, fact: Fact) -> FactEffect | None:
    """As far as the rules now allow it."""
    return playable_effect(state.rules, saved_effect(fact))


def as_written(fact: Fact) -> SecretFact:
    return secret_fact(fact.text, saved_effect(fact))
