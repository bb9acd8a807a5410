"""A scenario while it is being edited. What refers to a building follows it when it is renamed, moved up or removed."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from zcampaign.rulebook.locals import Locals
from zcampaign.rulebook.scenario import Draft, locals_of
from zcampaign.rulebook.scenario_facts import FactEffect, SecretFact, effect_of, secret_fact, text_of


class OpenFact(NamedTuple):
    text: str = ""
    effect: FactEffect | None = None
    building: int = 0  # the number of the effect's building, which outlasts its name; 0 for none


class OpenScenario:
    def __init__(self, draft: Draft) -> None:
        self.name, self.brief, self.other_buildings = draft.name, draft.brief, draft.other_buildings
        self.buildings, self.objectives = list(draft.buildings), list(draft.objectives)
        self.locals = locals_of(draft)
        self.facts = [self._opened(fact) for fact in draft.facts or ()]

    @property
    def building_names(self) -> list[str]:
        return [building.name.strip() for building in self.buildings]

    def change_locals(self, **parts: Any) -> None:
        self.locals = replace(self.locals or Locals(""), **parts)

    def remove_building(self, number: int) -> None:
        """Its guards stand down, and a fact about it leaves the choice of building to its holder."""

        def renumbered(old: int) -> int:
            return 0 if old == number else old - 1 if old > number else old

        del self.buildings[number - 1]
        self.facts[:] = [fact._replace(building=renumbered(fact.building)) for fact in self.facts]
        if self.locals:
            orders = [
                replace(order, number=renumbered(order.number)) if order.kind == "guard" else order
                for order in self.locals.orders
            ]
            self.change_locals(orders=tuple(order for order in orders if order.kind != "guard" or order.number))

    def effect(self, fact: OpenFact) -> FactEffect | None:
        """With its building's present name. A password means nothing once there are no locals."""
        if fact.effect is None or (fact.effect.kind == "password" and not self.locals):
            return None
        return replace(fact.effect, building=self.building_names[fact.building - 1] if fact.building else "")

    def draft(self) -> Draft:
        side = self.locals or Locals("")
        is_only_words = side == Locals(side.name, notes=side.notes)
        return Draft(
            name=self.name,
            brief=self.brief,
            locals=side.name,
            facts=tuple(secret_fact(fact.text, self.effect(fact)) for fact in self.facts),
            orders=side.notes,
            buildings=tuple(self.buildings),
            other_buildings=self.other_buildings,
            objectives=tuple(each for each in self.objectives if each.text.strip() or each.reward),
            local_group=None if is_only_words else side,
        )

    def _opened(self, fact: SecretFact) -> OpenFact:
        effect, names = effect_of(fact), self.building_names
        number = names.index(effect.building) + 1 if effect and effect.building and effect.building in names else 0
        return OpenFact(text_of(fact), effect, number)
