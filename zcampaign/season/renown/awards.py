"""The season's awards. They are worked out from what happened, unless the organiser has ruled on one."""

from collections import Counter, defaultdict
from typing import NamedTuple

from msgspec import Struct, structs

from zcampaign import limits, words
from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.engine.events import happened
from zcampaign.errors import Refusal
from zcampaign.play.careers.deeds import deeds_by_day
from zcampaign.play.gangs.events import MemberJoined
from zcampaign.play.table.events import MedPackUsed
from zcampaign.play.upkeep.events import FoodEaten, FuelBurnt, LessonGiven
from zcampaign.season.record import Season, season_with
from zcampaign.season.renown import figures
from zcampaign.season.renown.events import AwardOverruled
from zcampaign.season.seats.events import BaseTowed
from zcampaign.season.story.record import progress_of

AS_EARNED, NOBODY = 0, -1  # in place of a holder's id
# For each measure: what was done, and what it is counted in.
_WORDING: dict[figures.Measure, tuple[str, str, str]] = {
    "zombies": ("Put down {}", "zombie", ""),
    "finds": ("Made {}", "find", ""),
    "objectives": ("Met {}", "objective", ""),
    "lives_saved": ("Saved {}", "life", "lives"),
    "doors": ("Opened {}", "shut door", ""),
    "lessons_given": ("Gave {}", "lesson", ""),
    "injuries": ("Lived through {}", "injury", "injuries"),
    "favours": ("Did other gangs {}", "good turn", ""),
    "clues": ("Found {}", "clue", ""),
    "taken_in": ("Took in {}", "stranger", ""),
    "missed_meals": ("Missed {}", "meal", ""),
    "dry_days": ("Ran out of fuel on {}", "day", ""),
}


class Ruling(Struct):
    holder_id: int
    why: str


RULINGS = RecordStore("season.award-rulings", dict[str, Ruling])


class Won(NamedTuple):
    gang: Gang
    member: Member | None
    why: str
    overruled: bool = False


def awards_won(state: State, season: Season) -> dict[str, Won | None]:
    """By the award's id. Of those who are level, it goes to the gang with the fewest awards so far."""
    scores, rulings = _scores(state, season), RULINGS.get(state) or {}
    state.read_parts(gangs := state.gangs(retired_too=True), "members")
    gangers = {member.id: Won(gang, member, "") for gang in gangs for member in gang.members}
    whole_gangs = {gang.id: Won(gang, None, "") for gang in gangs}
    won: dict[str, Won | None] = {}
    for id, award in figures.awards(state.rules).items():
        holders = whole_gangs if award.for_gang else gangers
        if ruling := rulings.get(id):
            holder = holders.get(ruling.holder_id)
            won[id] = holder and holder._replace(why=ruling.why or "By the organiser’s ruling", overruled=True)
        else:
            held = Counter(each.gang.id for each in won.values() if each)
            won[id] = _best(award, holders, scores, held)
    return won


def _best(
    award: figures.Award, holders: dict[int, Won], scores: dict[str, Counter[int]], held: Counter[int]
) -> Won | None:
    score = scores[award.measure]
    if award.measure == "injuries":
        holders = {id: each for id, each in holders.items() if each.member and not each.member.fate}
    ranked = sorted(holders, key=lambda id: (-score[id], held[holders[id].gang.id], id))
    if not ranked or (most := score[ranked[0]]) < max(1, award.least):
        return None
    did, one, many = _WORDING[award.measure]
    why = did.format(words.counted(most, one, many))
    if not award.for_gang and (games := scores["games"][ranked[0]]) and award.measure != "lessons_given":
        why += f" in {words.counted(games, 'game')}"
    next_most = score[ranked[1]] if len(ranked) > 1 else 0
    margin = (
        "Nobody beat that"
        if next_most == most
        else f"The runner-up had {next_most}"
        if next_most
        else "Nobody else did"
    )
    return holders[ranked[0]]._replace(why=f"{why}. {margin}.")


def _scores(state: State, season: Season) -> dict[str, Counter[int]]:
    """For each measure, the figure of each member or gang by its id."""
    scores: dict[str, Counter[int]] = defaultdict(Counter)
    for day in deeds_by_day(state, season.first_day, season.last_day).values():
        for member_id, deeds in day.items():
            for measure, count in structs.asdict(deeds).items():
                scores[measure][member_id] += count
    scores["clues"].update(each.gang_id for each in progress_of(state).found.values() if each.gang_id)
    kinds = FoodEaten, FuelBurnt, MemberJoined, BaseTowed, LessonGiven, MedPackUsed
    for _, _, event in happened(state, *kinds, first_day=season.first_day, last_day=season.last_day):
        match event:
            case FoodEaten():
                scores["missed_meals"][event.gang_id] += len(event.hungry_ids)
            case FuelBurnt() if event.stranded_ids:
                scores["dry_days"][event.gang_id] += 1
            case MemberJoined(origin="survivor"):
                scores["taken_in"][event.gang_id] += 1
            case BaseTowed():
                scores["favours"][event.gang_id] += 1
            case LessonGiven() if event.giver_gang_id != event.gang_id:
                scores["favours"][event.giver_gang_id] += 1
            case MedPackUsed(got_up=True) if state.get(Member, event.patient_id).gang_id != event.gang_id:
                scores["favours"][event.gang_id] += 1
    return scores


def why_not_over(state: State) -> str:
    over = season_with(state, "road") and progress_of(state).ending
    return "" if over else "The season has not reached its ending."


@rule("overrule_award", why_not=why_not_over)
def overrule_award(play: Play, award: str, holder_id: int, why: str = "") -> str:
    """The holder is a gang or a member, as the award needs."""
    if not (entry := figures.awards(play.rules).get(award)):
        raise Refusal("The season has no such award.")
    rulings = {id: each for id, each in (RULINGS.get(play) or {}).items() if id != award}
    if holder_id != AS_EARNED:
        rulings[award] = Ruling(holder_id, limits.check_name(why, "The reason", needed=False))
    if holder_id in (AS_EARNED, NOBODY):
        play.record(AwardOverruled(None, award, as_earned=holder_id == AS_EARNED))
    elif entry.for_gang:
        play.record(AwardOverruled(play.gang(holder_id).id, award))
    else:
        play.record(AwardOverruled(play.get(Member, holder_id).gang_id, award, holder_id))
    RULINGS.put(play, 0, rulings)
    return f"award, {entry.name}"
