"""The campaign's past, against which a day's facts are firsts, records and runs."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from sqlalchemy import Integer, bindparam, func, select

from zcampaign.campaign.history import STRUCK, Action, SavedEvent
from zcampaign.campaign.models import Game, Haul, Track
from zcampaign.engine.events import tag_of
from zcampaign.play.table.zombie_packs.events import ZombiesPutDown
from zcampaign.reports.gazette.facts import Day, Fact, GangDay
from zcampaign.reports.gazette.gathering.figures import DRAWN, NOISE
from zcampaign.reports.gazette.gathering.roll import Roll
from zcampaign.reports.gazette.gathering.table import haul_in_words
from zcampaign.reports.gazette.phrases import nths, number, some_of, spelt

_BEFORE = bindparam("day", type_=Integer)
_HAULS = (
    select(Haul.gang_id, func.sum(Haul.actual).label("size"))
    .where(Haul.day < _BEFORE)
    .group_by(Haul.day, Haul.gang_id)
    .subquery()
)
_HAULS_BY_GANG = select(_HAULS.c.gang_id, func.sum(_HAULS.c.size), func.max(_HAULS.c.size)).group_by(_HAULS.c.gang_id)
_TRACKS = select(func.max(NOISE), func.max(DRAWN)).select_from(Track).join(Game)
_LOUDEST = _TRACKS.where(Game.day < _BEFORE, Track.gang_id.is_not(None))
_MEMBER = func.json_extract(SavedEvent.facts, "$.member_id")
_KILLS = (
    select(func.sum(func.json_extract(SavedEvent.facts, "$.count")).label("kills"))
    .join(Action)
    .where(SavedEvent.kind == tag_of(ZombiesPutDown), SavedEvent.day < _BEFORE, _MEMBER.is_not(None))
    .where(Action.standing.not_in(STRUCK))
    .group_by(SavedEvent.day, _MEMBER)
    .subquery()
)
_MOST_KILLS = select(func.max(_KILLS.c.kills))
_LEAST_FOR_NEWS = {"haul": 3, "kills": 3, "noise": 6, "drawn": 8}
_A_RUN = 3


class Past:
    """All that came before a day. It is read once from the tables, and then told of each day in turn."""

    def __init__(self, roll: Roll, day: int) -> None:
        self._roll = roll
        self.brought_back: Counter[int] = Counter()  # items, by gang
        self._best: Counter[str] = Counter()
        self._deaths = sum(each.fate == "dead" and each.fate_day < day for each in roll.members.values())
        self.forget_runs(day)
        if day > 1:
            run = roll.state.session.connection().execute
            for gang_id, total, best in run(_HAULS_BY_GANG, {"day": day}):
                self.brought_back[gang_id], self._best["haul"] = total, max(best, self._best["haul"])
            self._best["noise"], self._best["drawn"] = (most or 0 for most in run(_LOUDEST, {"day": day}).one())
            self._best["kills"] = run(_MOST_KILLS, {"day": day}).scalar() or 0

    def forget_runs(self, day: int) -> None:
        """Runs are followed from this day on. One that may have begun earlier has no known length."""
        self._followed_from = day
        self._runs: dict[tuple[str, int], tuple[int, int]] = {}  # the first day of each, and the last

    def run_of(self, what: str, gang_id: int, day: int) -> int:
        """Notes that it happened, and says on how many days running, or 0 if that is not known."""
        first, last = self._runs.get((what, gang_id), (day, day))
        first = first if last >= day - 1 else day
        self._runs[what, gang_id] = first, day
        return 0 if first == self._followed_from > 1 else day - first + 1

    def weigh(self, day: Day) -> list[Fact]:
        """The day's facts, and those that come of comparing its gangs with each other and with the past."""
        facts = [self._in_context(day, fact) for fact in day.facts]
        facts += [*self._deaths_of(day, facts), *self._best_haul(day), *self._most_kills(day), *self._din(day)]
        self.brought_back.update({id: gang.items for id, gang in day.gangs.items()})
        return facts

    def _in_context(self, day: Day, fact: Fact) -> Fact:
        if fact.kind in ("hungry", "stranded", "broke-down") and fact.gang_id:
            run = self.run_of(fact.kind, fact.gang_id, day.number)
            if run > 1:
                return fact._replace(kind=f"{fact.kind}-again", blanks={**fact.blanks, **nths(run)})
        return fact

    def _deaths_of(self, day: Day, facts: list[Fact]) -> Iterator[Fact]:
        dead = [fact for fact in facts if fact.kind in ("killed", "died")]
        first, self._deaths = not self._deaths, self._deaths + len(dead)
        if len(dead) == 1 and first:
            yield dead[0]._replace(kind="first-death")
        elif len(dead) > 1:
            gangs = {fact.gang_id for fact in dead}
            blanks = {"count": number(len(dead)), "total": number(self._deaths)}
            if len(gangs) == 1 and not first:
                yield Fact("deaths-in-gang", dead[0].gang_id, blanks | _named(self._roll, dead), dead[0].member_id)
            else:
                kind = "first-deaths" if first else "deaths"
                yield Fact(kind, None, blanks | _named(self._roll, dead, with_gangs=True), dead[0].member_id)

    def _beats(self, what: str, figures: Mapping[int, int]) -> tuple[int | None, int]:
        """Who alone had the most, if that is news, and the record that it broke, or else 0."""
        most, before = max(figures.values(), default=0), self._best[what]
        self._best[what] = max(most, before)
        top = [id for id, figure in figures.items() if figure == most]
        if len(top) != 1 or most < _LEAST_FOR_NEWS[what]:
            return None, 0
        return top[0], before if most > before else 0

    def _best_haul(self, day: Day) -> Iterator[Fact]:
        id, broken = self._beats("haul", _each(day, lambda gang: gang.items))
        if not id:
            return
        gang, rivals = day.gangs[id], len(day.players) > 1
        blanks = {"items": spelt(gang.items, "item"), "things": haul_in_words(self._roll.state.rules, gang.haul)}
        run = self.run_of("haul", id, day.number)
        if broken:
            yield Fact("record-haul", id, blanks | {"old": number(broken)}, bonus=_margin(gang.items, broken))
        elif rivals and run >= _A_RUN:
            yield Fact("best-haul-again", id, blanks | nths(run))
        else:
            yield Fact("best-haul" if rivals else "only-haul", id, blanks)

    def _most_kills(self, day: Day) -> Iterator[Fact]:
        kills: Counter[int] = Counter()
        for gang in day.gangs.values():
            kills.update({id: count for id, count in gang.kills.items() if id})
        id, broken = self._beats("kills", kills)
        if id:
            gang_id = max(day.gangs, key=lambda each: day.gangs[each].kills[id])
            blanks = {"zombies": spelt(kills[id], "zombie"), "count": number(kills[id])}
            if broken:
                yield Fact("record-kills", gang_id, blanks | {"old": number(broken)}, id, _margin(kills[id], broken))
            else:
                yield Fact("most-kills", gang_id, blanks, id, min(kills[id], 12))

    def _din(self, day: Day) -> Iterator[Fact]:
        at_table = [gang for gang in day.gangs.values() if gang.presence == "played"]
        id, broken = self._beats("noise", _each(day, lambda gang: gang.noise))
        if id and (broken or len(at_table) > 1):
            blanks = {"sound": spelt(day.gangs[id].noise, "point"), "old": number(broken)}
            yield Fact("record-noise" if broken else "loudest", id, blanks)
        silent = [gang.id for gang in at_table if not gang.noise and gang.haul]
        if id and len(silent) == 1:
            yield Fact("silent", silent[0])
        id, broken = self._beats("drawn", _each(day, lambda gang: gang.drawn))
        if id and broken:
            blanks = {"zombies": spelt(day.gangs[id].drawn, "zombie"), "old": number(broken)}
            yield Fact("record-drawn", id, blanks, bonus=_margin(day.gangs[id].drawn, broken))


def _each(day: Day, figure: Callable[[GangDay], int]) -> dict[int, int]:
    return {id: figure(gang) for id, gang in day.gangs.items()}


def _margin(new: int, old: int) -> int:
    """A record that is well beaten is bigger news."""
    return min(15, 20 * (new - old) // old)


def _named(roll: Roll, dead: list[Fact], *, with_gangs: bool = False) -> dict[str, str]:
    names = [
        roll.name(each.member_id or 0) + (f" of {roll.gang_name(each.gang_id or 0)}" if with_gangs else "")
        for each in dead
    ]
    return {"people": some_of(names, "others")}
