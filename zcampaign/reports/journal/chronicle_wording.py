"""From events to the sentences of the chronicle and the day's report. A correction replaces what it corrects."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import Literal, NamedTuple

from zcampaign import words
from zcampaign.campaign.models import Loan, Member
from zcampaign.campaign.state import State
from zcampaign.engine.events import happened
from zcampaign.play.gangs import events as gangs
from zcampaign.play.table.locals.events import LocalPutDown, LocalsParleyed, LocalsTraded
from zcampaign.play.table.objectives.rewards import receipt_of
from zcampaign.play.table.objectives.ticks import ticks_of
from zcampaign.play.upkeep import wording
from zcampaign.play.upkeep.events import LessonGiven
from zcampaign.play.wrap_up.events import HaulBanked, HaulCorrected, LossRedated, LossReversed, MemberLost
from zcampaign.play.wrap_up.gazette_line import gazette_lines
from zcampaign.rulebook.rolling import describe_found

About = Literal["founding", "joining", "lesson", "loan", "locals", "haul", "objective", "loss", "retiring", "gazette"]


class Sentence(NamedTuple):
    day: int
    gang_id: int
    text: str
    about: About


def sentences(state: State, first: int, last: int, only: int | None = None) -> list[Sentence]:
    """Of those days, and of `only` one gang if its id is given. People and gangs have the names that they have now."""
    told = chain(
        _arrivals(state, first, last, only),
        _lessons(state, first, last, only),
        _loans(state, only),
        _with_locals(state, first, last, only),
        _hauls(state, first, last, only),
        _objectives(state, first, last, only),
        _losses(state, only),
        _retirements(state, only),
        _own_words(state, first, last, only),
    )
    return [sentence for sentence in told if first <= sentence.day <= last]


def _arrivals(state: State, first: int, last: int, only: int | None) -> Iterator[Sentence]:
    joined: dict[tuple[int, int], list[str]] = defaultdict(list)
    for day, _, member in happened(state, gangs.MemberJoined, first_day=first, last_day=last, gang_id=only):
        joined[day, member.gang_id].append(_name(state, member.member_id))
    for day, _, gang in happened(state, gangs.GangFounded, first_day=first, last_day=last, gang_id=only):
        founders = words.listed(joined.pop((day, gang.gang_id), []))
        yield Sentence(
            day, gang.gang_id, f"Took to the road: {founders}." if founders else "Took to the road.", "founding"
        )
    for (day, gang_id), names in joined.items():
        yield Sentence(day, gang_id, f"{words.listed(names)} joined.", "joining")


def _with_locals(state: State, first: int, last: int, only: int | None) -> Iterator[Sentence]:
    """Each kind of dealing is told once a day."""
    told: dict[tuple[int, int, str], None] = {}
    downed: Counter[tuple[int, int, str]] = Counter()
    kinds: tuple[type[LocalsParleyed | LocalsTraded | LocalPutDown], ...] = (LocalsParleyed, LocalsTraded, LocalPutDown)
    for day, _, event in happened(state, *kinds, first_day=first, last_day=last, gang_id=only):
        if isinstance(event, LocalsTraded):
            told[day, event.gang_id, f"Traded with {event.name}."] = None
        elif isinstance(event, LocalsParleyed) and event.total >= event.needed:
            told[day, event.gang_id, f"{_name(state, event.member_id)} talked {event.name} round."] = None
        elif isinstance(event, LocalPutDown) and event.gang_id:
            downed[day, event.gang_id, event.name] += 1
    for day, gang_id, text in told:
        yield Sentence(day, gang_id, text, "locals")
    for (day, gang_id, name), count in downed.items():
        yield Sentence(day, gang_id, f"Put down {count} of {name}.", "locals")


def _lessons(state: State, first: int, last: int, only: int | None) -> Iterator[Sentence]:
    for day, _, lesson in happened(state, LessonGiven, first_day=first, last_day=last, gang_id=only):
        if lesson.learnt:
            learner, giver = _name(state, lesson.learner_id), _name(state, lesson.giver_id)
            subject = wording.subject_name(state.rules, lesson.skill)
            yield Sentence(day, lesson.gang_id, f"{learner} learnt {subject} from {giver}.", "lesson")


def _loans(state: State, only: int | None) -> Iterator[Sentence]:
    cancelled = {each.event.loan_id for each in happened(state, gangs.LoanReversed) if not each.event.still_owed}
    for day, _, loan in happened(
        state, gangs.LoanMade, gangs.RepaymentReversed, gangs.LoanRepaid, gangs.LoanWrittenOff
    ):
        if loan.loan_id in cancelled or only not in (None, loan.borrower_id):
            continue
        # The loan's own text still names what has since been scrapped.
        goods, lender = state.get(Loan, loan.loan_id).text, loan.lender(state)
        match loan:
            case gangs.LoanRepaid():
                text = f"The debt of {goods} to {lender} was settled."
            case gangs.LoanWrittenOff():
                text = f"The debt of {goods} to {lender} was written off."
            case _:
                text = f"Borrowed {goods} from {lender}."
        yield Sentence(day, loan.borrower_id, text, "loan")


def _hauls(state: State, first: int, last: int, only: int | None) -> Iterator[Sentence]:
    hauls: dict[tuple[int, int], Counter[str]] = defaultdict(Counter)
    for day, _, event in happened(state, HaulBanked, HaulCorrected, first_day=first, last_day=last, gang_id=only):
        match event:
            case HaulBanked():
                hauls[day, event.gang_id][event.item] += event.count
            case HaulCorrected():
                hauls[day, event.gang_id][event.item] = event.count
    for (day, gang_id), haul in hauls.items():
        if things := words.listed(state.rules.amount(item, count) for item, count in haul.items() if count):
            yield Sentence(day, gang_id, f"Brought back {things}.", "haul")


def _objectives(state: State, first: int, last: int, only: int | None) -> Iterator[Sentence]:
    for tick in ticks_of(state, first, last):
        if only in (None, tick.gang_id):
            met = f"{_name(state, tick.member_id)} met" if tick.member_id else "Met"
            reward = f", for {describe_found(state.rules, found)}" if (found := receipt_of(tick).found) else ""
            yield Sentence(
                tick.day, tick.gang_id, f"{met} the objective “{tick.text.rstrip('.')}”{reward}.", "objective"
            )


def _losses(state: State, only: int | None) -> Iterator[Sentence]:
    losses: dict[int, Sentence] = {}
    for _, _, event in happened(state, MemberLost, LossRedated, LossReversed, gang_id=only):
        if isinstance(event, MemberLost | LossRedated):
            text = f"{event.member_name(state)} {'died' if event.fate == 'dead' else 'left'}."
            losses[event.member_id] = Sentence(event.day, event.gang_id, text, "loss")
        else:
            losses.pop(event.member_id, None)
    return (losses[id] for id in sorted(losses))


def _retirements(state: State, only: int | None) -> Iterator[Sentence]:
    latest = {
        each.event.gang_id: each for each in happened(state, gangs.GangRetired, gangs.GangBroughtBack, gang_id=only)
    }
    for day, _, event in latest.values():
        if isinstance(event, gangs.GangRetired):
            yield Sentence(day, event.gang_id, "Their road ended here.", "retiring")


def _own_words(state: State, first: int, last: int, only: int | None) -> Iterator[Sentence]:
    for (day, gang_id), text in gazette_lines(state, first, last).items():
        if only in (None, gang_id):
            yield Sentence(day, gang_id, f"“{text}”", "gazette")


def _name(state: State, member_id: int) -> str:
    return state.get(Member, member_id).name
