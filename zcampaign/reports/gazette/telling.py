"""From a day's facts to its headline, its lead and each gang's paragraph."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from zcampaign.play.gangs.names import familiar
from zcampaign.reports.gazette.facts import Day, Fact
from zcampaign.reports.gazette.gathering.roll import Roll
from zcampaign.reports.gazette.phrases import Form, Pen, kinds, number, possessive, some_of, spelt
from zcampaign.reports.gazette.views import Lead

_LEADS = 6  # that the organiser can choose from
_STALE = 14  # off a story's weight, for each headline that its kind has had
_ALWAYS_NEWS = 60  # a weight that never goes stale
_WORTH_A_PLACE = (24, 60)  # the least weight of a lead's second story, and of its third
_ROUTINE = 10  # a fact that weighs less is left out of a paragraph that is long enough without it
_LONG_ENOUGH = 5
_LOSSES = ("killed", "died", "left", "left-hungry")
_NO_USE_TO_THE_LOST = ("lesson", "nursed", "operation")
_THE_TOP = ("new-top", "now-top", "still-top", "level-top", "season-won", "season-shared")
# A paragraph that has one of these facts about someone leaves out the others about them, which would repeat it.
_SAYS_IT_ALL = {"clue-by": ("objective-by",), "clue": ("objective",), "record-kills": ("kills", "kills-alone")}


class Telling(NamedTuple):
    top: Fact
    headline: str
    lead: str
    paragraphs: dict[int, str]  # by gang
    leads: tuple[Lead, ...]


class Teller:
    """It tells one day after another, and remembers what it has said so as not to say it again."""

    def __init__(self, roll: Roll, seed: int) -> None:
        self._roll, self._pen = roll, Pen(seed)
        self._headlines: Counter[str] = Counter()
        self._day: dict[str, str] = {}

    def tell(self, day: Day, facts: Sequence[Fact], where: str, picked: str | None = None) -> Telling:
        """`picked` is the key of the organiser's choice of lead, or empty. With None the day is only remembered."""
        self._day = {"place": where}
        ranked = sorted((fact for fact in facts if kinds()[fact.kind].headline), key=self._weight, reverse=True)
        ranked = ranked or [self._nothing_much(day)]
        leads: tuple[Lead, ...] = ()
        chosen = None
        if picked is not None:
            # These are written with copies of the pen, so that the organiser's choice changes no later day.
            stories = {key_of(fact): fact for fact in reversed(ranked)}
            keys = dict.fromkeys([*map(key_of, ranked[:_LEADS]), *([picked] if picked in stories else [])])
            leads = tuple(Lead(key, self._write(self._pen.copy(), stories[key], "headline")) for key in keys)
            if picked in stories:
                chosen = self._front(self._pen.copy(), day, facts, stories[picked], ranked)
        front = self._front(self._pen, day, facts, ranked[0], ranked)
        self._headlines[ranked[0].kind] += 1
        by_gang: dict[int | None, list[Fact]] = defaultdict(list)
        for fact in facts:
            by_gang[fact.gang_id].append(fact)
        paragraphs = {id: " ".join(self._lines(worth_a_line(by_gang[id]))) for id in day.gangs}
        return Telling(*(chosen or front), paragraphs, leads)

    def _lines(self, facts: Sequence[Fact]) -> Iterator[str]:
        """Someone who was the subject of the sentence before goes by their first name, unless they are lost."""
        before = None
        for fact in facts:
            blanks = self._day | self._roll.blanks(fact)
            if before and before == fact.member_id and fact.kind not in _LOSSES:
                name = familiar(blanks["name"])
                blanks.update(name=name, names=possessive(name))
            before = None if fact.kind == "hurt-several" else fact.member_id
            yield self._pen.write(fact.kind, "line", blanks)

    def _front(
        self, pen: Pen, day: Day, facts: Sequence[Fact], top: Fact, ranked: Sequence[Fact]
    ) -> tuple[Fact, str, str]:
        """The top story, its headline, and a lead that goes on to other news and then to the game."""
        stories = [top]
        for least in _WORTH_A_PLACE:
            fresh = (fact for fact in ranked if self._weight(fact) >= least and _is_other_news(fact, stories))
            stories += islice(fresh, 1)
        table = [fact for fact in facts if fact.kind in _THE_TOP and fact not in stories and day.players]
        first, *others = (self._write(pen, fact, "lead") for fact in stories)
        lead = [first, " ".join(others)]
        lead.append(" ".join(self._write(pen, fact, "lead") for fact in (*self._the_game(day), *table)))
        return top, self._write(pen, top, "headline"), "\n\n".join(filter(None, lead))

    def _weight(self, fact: Fact) -> int:
        weight = kinds()[fact.kind].weight
        return weight + fact.bonus - (0 if weight >= _ALWAYS_NEWS else _STALE * self._headlines[fact.kind])

    def _write(self, pen: Pen, fact: Fact, form: Form) -> str:
        return pen.write(fact.kind, form, self._day | self._roll.blanks(fact))

    def _nothing_much(self, day: Day) -> Fact:
        if day.players or day.game:
            return Fact("game-on" if day.game and not day.game.over else "quiet-game", None)
        return Fact("no-game" if self._roll.is_over(day.number) else "not-yet", None)

    def _the_game(self, day: Day) -> Iterator[Fact]:
        if game := day.game:
            counts = (game.turns, "turn"), (game.buildings, "building"), (game.zombies, "zombie")
            blanks = {f"{noun}s": spelt(count, noun) for count, noun in counts}
            kind = "game" if game.buildings and game.zombies else "small-game"
            yield Fact(kind if game.over else "game-so-far", None, blanks | {"turn": number(game.turns)})
        for objective, ids in day.shared_objectives.items():
            names = some_of([self._roll.gang_name(id) for id in sorted(ids)], "other gangs")
            if len(ids) == len(day.gangs):
                names = "both gangs" if len(ids) == 2 else f"all {number(len(ids))} gangs"
            kind = "objective-by-all" if len(ids) == len(day.gangs) else "objective-shared"
            yield Fact(kind, None, {"objective": objective, "people": names})


def key_of(fact: Fact) -> str:
    """It is saved when the organiser picks a lead, so a kind's id never changes."""
    return "-".join(str(part) for part in (fact.kind, fact.gang_id, fact.member_id) if part)


def worth_a_line(facts: Iterable[Fact]) -> list[Fact]:
    """Of one gang's facts, those that its paragraph tells, in order."""
    told = [fact for fact in facts if kinds()[fact.kind].line]
    said = {(kind, fact.member_id) for fact in told for kind in _SAYS_IT_ALL.get(fact.kind, ())}
    told = [fact for fact in told if (fact.kind, fact.member_id) not in said]
    if len(told) > 1 and any(fact.kind.startswith("founded") or fact.kind == "retired" for fact in told):
        told = [fact for fact in told if fact.kind not in ("idle", "not-out-yet")]
    lost = {fact.member_id for fact in told if fact.kind in _LOSSES}
    told = [fact for fact in told if not (fact.member_id in lost and fact.kind in _NO_USE_TO_THE_LOST)]
    for fact in sorted(told, key=_importance) if len(told) > _LONG_ENOUGH else ():
        if len(told) > _LONG_ENOUGH and _importance(fact) < _ROUTINE:
            told.remove(fact)
    return sorted(told, key=lambda fact: _places()[fact.kind])


@cache
def _places() -> dict[str, int]:
    return {kind: place for place, kind in enumerate(kinds())}


def _importance(fact: Fact) -> int:
    return kinds()[fact.kind].weight + fact.bonus


def _is_other_news(fact: Fact, told: Sequence[Fact]) -> bool:
    """It is on another topic, and about someone else. Each person who leaves is news of their own."""
    if fact.kind in ("left", "left-hungry"):
        return fact not in told
    return not any(
        kinds()[fact.kind].icon == kinds()[each.kind].icon or (fact.member_id and fact.member_id == each.member_id)
        for each in told
    )
