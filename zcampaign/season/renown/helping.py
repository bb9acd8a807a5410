"""Renown for helping another gang. Only deeds count, never goods, so nothing is earned by passing things about."""

from msgspec import Struct

from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play
from zcampaign.play.table.events import MedPackUsed
from zcampaign.play.upkeep.events import LessonGiven
from zcampaign.season.renown import figures, ledger


class Favours(Struct):
    done: list[tuple[int, int]] = []  # the ids of each gang that earned by helping, and of the gang that it helped


FAVOURS = RecordStore("season.favours", Favours)  # by act


def why_no_renown(state: State, helper: Gang, helped: Gang) -> str:
    """Between two gangs only the first favour of an act counts, whichever of them does it."""
    if not (season := ledger.running_season(state)):
        return "the season is not under way"
    done = (FAVOURS.get(state, season.act_on(state.day)) or Favours()).done
    if (helped.id, helper.id) in done:
        return "it returns a favour"
    if (helper.id, helped.id) in done:
        return f"they have already helped {helped.name} in this act"
    if sum(id == helper.id for id, _ in done) >= figures.numbers(state.rules).helps_an_act:
        return "they have earned all that help can in this act"
    return ""


def reward(play: Play, helper: Gang, helped: Gang, cause: str, about: str) -> None:
    season = ledger.running_season(play)
    if not season or helper is helped or why_no_renown(play, helper, helped):
        return
    act = season.act_on(play.day)
    FAVOURS.put(play, act, Favours([*(FAVOURS.get(play, act) or Favours()).done, (helper.id, helped.id)]))
    ledger.earn(play, helper, cause, about)


def med_pack_used(play: Play, event: MedPackUsed) -> None:
    if event.got_up:
        patient = play.get(Member, event.patient_id)
        about = f"Got {patient.name} of {patient.gang.name} back up"
        reward(play, play.gang(event.gang_id), patient.gang, "rescue", about)


def lesson_given(play: Play, event: LessonGiven) -> None:
    if event.learnt:
        learner = play.get(Member, event.learner_id)
        about = f"Taught {learner.name} of {learner.gang.name}"
        reward(play, play.gang(event.giver_gang_id), learner.gang, "lesson", about)
