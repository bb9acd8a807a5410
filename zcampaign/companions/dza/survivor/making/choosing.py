"""The choices that making a survivor and levelling up share. Only what is legal is offered."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from zcampaign import words
from zcampaign.companions.characters.scores import ABILITIES, Ability
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.lists import Picks
from zcampaign.companions.dza.survivor.record import Who
from zcampaign.dice.questions import Option

K = TypeVar("K", bound=str)


class Choices:
    """Asks the player for each choice, or draws it at random."""

    def __init__(self, who: Who, *, at_random: bool) -> None:
        self.who, self.sheet, self.at_random = who, who.sheet, at_random
        self.figures = figures_of(who)

    def one(self, id: str, what: str, options: Mapping[K, tuple[str, str]]) -> K:
        """Each option has a name and a line of detail."""
        if self.at_random:
            return self.who.ask.draw(id, list(options))
        return self.who.ask.choose(
            id, f"{self.who.name}: {what}", [(key, Option(key, *said)) for key, said in options.items()]
        )

    def ability(self, id: str, what: str, among: Iterable[Ability]) -> Ability:
        return self.one(id, what, {each: (ABILITIES[each], f"now {self.sheet.scores[each]}") for each in among})

    def save(self, what: str, among: Iterable[Ability] = ABILITIES) -> None:
        if free := [each for each in among if each not in self.sheet.saves]:
            self.sheet.saves.append(self.ability("save", what, free))

    def grant(self, proficiencies: Iterable[str]) -> None:
        self.sheet.proficiencies = list(dict.fromkeys([*self.sheet.proficiencies, *proficiencies]))

    def proficiencies(self, picks: Picks, source: str) -> None:
        for at in range(1, picks.count + 1):
            free = {
                name: (name, detail)
                for kind in picks.among
                for name, detail in self._of_kind(kind).items()
                if name not in self.sheet.proficiencies
            }
            if free:
                self.grant([self.one("proficiency", f"{source} proficiency{_nth(at, picks.count)}", free)])

    def expertise(self, among: Iterable[str]) -> None:
        known = self._of_kind("skill") | self._of_kind("tool")
        if free := {name: (name, known[name]) for name in among if name in known and name not in self.sheet.expertise}:
            self.sheet.expertise.append(self.one("expertise", "double the proficiency in what?", free))

    def talents(self, count: int, *, simple: bool) -> None:
        """Picks until they have that many, not counting one kept from their rookie days. A rookie can pick any."""
        sheet = self.sheet
        kind = {id: talent for id, talent in self.figures.lists.talents.items() if talent.simple == simple}
        had = sum(id in kind and id not in sheet.keepsake_talents for id in sheet.talents)
        for at in range(had + 1, count + 1):
            free = {
                id: (talent.name, words.dotted(talent.dice, talent.text))
                for id, talent in kind.items()
                if id not in sheet.talents and sheet.archetype in ("", talent.archetype)
            }
            if free:
                sheet.talents.append(self.one("talent", f"{'simple ' if simple else ''}talent{_nth(at, count)}", free))

    def _of_kind(self, kind: str) -> dict[str, str]:
        making, gear = self.figures.making, self.figures.lists.gear
        if kind == "skill":
            return {skill: ABILITIES[ability] for skill, ability in making.skills.items()}
        if kind == "weapon":
            return {
                each.name: "weapon" for each in gear.values() if each.damage and not self.figures.proficient_with(each)
            }
        kinds = [each for each in making.tools if each != "language"] if kind == "tool" else [kind]
        return {name: "language" if each == "language" else "tool" for each in kinds for name in making.tools[each]}


def _nth(at: int, count: int) -> str:
    return f" {at} of {count}" if count > 1 else ""
