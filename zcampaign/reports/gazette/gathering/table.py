"""What each gang did at the table: whether it played, its haul, its kills, its objectives, and the locals."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from zcampaign import words
from zcampaign.engine.events import Event
from zcampaign.play.table.facts.events import TrapSprung
from zcampaign.play.table.locals.events import LocalPutDown, LocalsMoodChanged, LocalsParleyed, LocalsTraded
from zcampaign.play.table.objectives.events import ObjectiveMet, ObjectiveUnticked
from zcampaign.play.table.zombie_packs.events import ZombiesPutDown
from zcampaign.play.upkeep.events import AttendanceSet
from zcampaign.play.wrap_up.events import LeftEarly, LeftTable, PlayedOnPaper
from zcampaign.reports.gazette.facts import Day, Fact, GangDay
from zcampaign.reports.gazette.gathering.people import with_article
from zcampaign.reports.gazette.gathering.roll import Roll
from zcampaign.reports.gazette.phrases import number, spelt
from zcampaign.rulebook.rules import Rules

KINDS: tuple[type[Event], ...] = (
    *(AttendanceSet, LeftTable, PlayedOnPaper, LeftEarly, ZombiesPutDown, ObjectiveMet, ObjectiveUnticked),
    *(LocalsParleyed, LocalsTraded, LocalPutDown, LocalsMoodChanged, TrapSprung),
)
_KINDS_NAMED = 4  # in a haul
_KILLS_WORTH_TELLING = 4
_LONGEST_OBJECTIVE = 60


def facts(roll: Roll, day: Day, events: Sequence[Event]) -> Iterator[Fact]:
    for event in events:
        if gang := day.gangs.get(event.gang_id or 0):
            _note(gang, event)
    yield from _objectives(roll.state.rules, day, events)
    yield from _encounters(roll, events)
    for gang in day.gangs.values():
        yield _outing(roll, day, gang)
        yield from _kills(gang)


def haul_in_words(rules: Rules, haul: Mapping[str, int]) -> str:
    """A long one has its vehicles, its two largest stocks and its kit named first."""
    stocks = sorted((id for id in haul if rules.items[id].is_stock), key=lambda id: -haul[id])
    pieces = sorted((id for id in haul if id not in stocks), key=lambda id: rules.items[id].is_kit)
    named = [*stocks[:2], *pieces, *stocks[2:]]
    named = named if len(named) <= _KINDS_NAMED + 1 else named[:_KINDS_NAMED]
    rest = sum(count for id, count in haul.items() if id not in named)
    things = [_thing(rules, id, haul[id]) for id in (*stocks, *pieces) if id in named]
    return words.listed([*things, f"{rest} other items"] if rest else things)


def short_objective(text: str) -> str:
    """Its first clause, since the rest is usually the rule for meeting it."""
    first = re.split(r": |(?<=[a-z]{3})\. ", text, maxsplit=1)[0].rstrip(".") or text
    first = re.sub(r"(?<=\w) \([^()]*\)$", "", first)
    return first if len(first) <= _LONGEST_OBJECTIVE else re.split(r", (?=and |then |or )", first, maxsplit=1)[0]


def _thing(rules: Rules, id: str, count: int) -> str:
    item = rules.items.get(id)
    return with_article(item.name) if item and item.plural and count == 1 else rules.amount(id, count)


def _note(gang: GangDay, event: Event) -> None:
    match event:
        case AttendanceSet() if gang.presence in ("idle", "resting", "absent"):
            gang.presence = "idle" if event.attendance == "playing" else event.attendance
        case PlayedOnPaper():
            gang.presence = "played" if gang.presence == "at-table" else "paper"
        case LeftTable():
            gang.presence = "played"
            gang.found_more |= bool(event.carried)
        case ZombiesPutDown():
            gang.kills[event.member_id] += event.count


def _outing(roll: Roll, day: Day, gang: GangDay) -> Fact:
    if gang.haul:
        blanks = {"things": haul_in_words(roll.state.rules, gang.haul)}
        blanks["items"] = spelt(gang.items, "item") if len(gang.haul) > 2 else ""
        return Fact("first-haul" if roll.gangs[gang.id].joined_day == day.number else "haul", gang.id, blanks)
    if gang.presence == "played":
        return Fact("no-supplies" if gang.found_more else "no-haul", gang.id)
    if gang.presence == "at-table" and day.game and day.game.over:
        return Fact("no-haul", gang.id)
    if gang.presence == "idle" and not roll.is_over(day.number) and not (day.game and day.game.over):
        return Fact("not-out-yet", gang.id)
    return Fact(gang.presence, gang.id)


def _kills(gang: GangDay) -> Iterator[Fact]:
    total = sum(gang.kills.values())
    if total < _KILLS_WORTH_TELLING:
        return
    named = [(id, count) for id, count in gang.kills.most_common() if id and count > 0]
    blanks = {"zombies": spelt(total, "zombie")}
    if not named or named[0][1] <= max(1, gang.kills[None]) or (len(named) > 1 and named[0][1] == named[1][1]):
        yield Fact("kills-shared", gang.id, blanks)
    else:
        id, most = named[0]
        kind = "kills-alone" if most == total else "kills"
        yield Fact(kind, gang.id, blanks | {"share": number(most)}, id, bonus=most // _KILLS_WORTH_TELLING)


def _objectives(rules: Rules, day: Day, events: Sequence[Event]) -> Iterator[Fact]:
    """One that several gangs met is told once, in the lead."""
    met: dict[str, dict[int, ObjectiveMet]] = defaultdict(dict)
    for event in events:
        if isinstance(event, ObjectiveMet):
            met[event.objective][event.gang_id] = event
        elif isinstance(event, ObjectiveUnticked):
            met[event.objective].pop(event.gang_id, None)
    for id, gang in day.gangs.items():
        rewards: Counter[str] = Counter()
        for found in (each for ticks in met.values() if id in ticks for each in ticks[id].reward if each.count):
            rewards[found.id] += found.count
        if rewards:
            gang.found_more = True
            yield Fact("rewards", id, {"goods": words.listed(_thing(rules, *each) for each in rewards.items())})
    alone: dict[tuple[int, int | None], list[str]] = defaultdict(list)
    for ticks in met.values():
        for id, tick in ticks.items():
            if len(ticks) > 1:
                day.shared_objectives[short_objective(tick.text)] = list(ticks)
            else:
                alone[id, tick.member_id].append(short_objective(tick.text))
    for (id, member_id), texts in alone.items():
        if member_id and len(texts) > 1:
            blanks = {"objectives": words.listed(f"“{text}”" for text in texts), "count": number(len(texts))}
            yield Fact("objectives-by", id, blanks, member_id)
        else:
            kind = "objective-by" if member_id else "objective"
            yield from (Fact(kind, id, {"objective": text}, member_id) for text in texts)


def _encounters(roll: Roll, events: Sequence[Event]) -> Iterator[Fact]:
    """Each kind of dealing with the locals is told once a day."""
    told: dict[tuple[str, int], Fact] = {}
    downed: Counter[tuple[int, str]] = Counter()
    for event in events:
        match event:
            case LeftEarly():
                told["left-early", event.gang_id] = Fact("left-early", event.gang_id)
            case LocalsTraded():
                told["locals-trade", event.gang_id] = Fact("locals-trade", event.gang_id, _locals(event.name))
            case LocalsParleyed() if event.total >= event.needed:
                told["parley", event.gang_id] = Fact("parley", event.gang_id, _locals(event.name), event.member_id)
            case LocalsMoodChanged(mood="angry"):
                told["locals-angry", event.gang_id] = Fact("locals-angry", event.gang_id, _locals(event.name))
            case LocalPutDown(gang_id=int(gang_id)):
                downed[gang_id, event.name] += 1
            case TrapSprung() if event.victim_id != event.gang_id:
                yield Fact("trap", event.gang_id, {"victim": roll.gang_name(event.victim_id)})
    yield from told.values()
    for (gang_id, name), count in downed.items():
        yield Fact("locals-fight", gang_id, _locals(name) | {"count": number(count)}, bonus=4 * count)


def _locals(name: str) -> dict[str, str]:
    """They never start a sentence."""
    return {"locals": f"t{name[1:]}" if name.startswith("The ") else name}
