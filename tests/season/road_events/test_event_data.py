"""Every shipped event is sound, and every way through it can be played."""

import re
from collections import Counter

import pytest

from tests.season.road_events.convoy import put_on
from zcampaign.art import icons
from zcampaign.dice.ask import Ask
from zcampaign.dice.notation import parse
from zcampaign.dice.questions import is_draw
from zcampaign.engine.dry_run import dry_run
from zcampaign.errors import Refusal
from zcampaign.rulebook.companions import with_companions
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.rules import span
from zcampaign.season.reports.road_events import todays_event
from zcampaign.season.road_events.answering import answer_road_event
from zcampaign.season.road_events.casting import has_skill
from zcampaign.season.road_events.checking import check_effects, check_needs
from zcampaign.season.road_events.record import MEMORY, Memory
from zcampaign.season.road_events.shapes import Effect, Need, road_events
from zcampaign.season.road_events.wording import BLANK
from zcampaign.season.starting import start_season

RULES = with_companions(survival_rules(), ["season"])
EVENTS = road_events(RULES)
OPTIONS = {f"{id}.{option.id}": option for id, event in EVENTS.items() for option in event.options}
FOLLOW_UPS = {id for id, event in EVENTS.items() if event.follow_up}
NEEDS = [need for each in (*EVENTS.values(), *OPTIONS.values()) for need in each.needs]
SUBJECT, HELPER = {"name", "gang", "vehicle"}, {"helper", "helper_gang", "helper_vehicle"}


def sentences(text):
    return len(re.findall(r"[.?!]”?(?= [A-Z“{]|$)", text))


def tellings(option):
    return [outcome.told for outcome in option.outcomes] or [option.told]


def test_each_act_has_more_events_than_the_longest_season_needs():
    assert len(EVENTS) - len(FOLLOW_UPS) >= 48 and len(FOLLOW_UPS) >= 12
    for act in (1, 2, 3):
        assert sum(act in each.acts and not (each.needs or each.follow_up) for each in EVENTS.values()) >= 25


def test_every_event_names_real_things_and_has_a_choice_that_is_always_open():
    for id, event in EVENTS.items():
        check_needs(RULES, event.needs)
        assert icons.outline(event.icon), id
        assert len({option.id for option in event.options}) == len(event.options), id
        assert sum(not option.needs for option in event.options) >= 2, id
    for id, option in OPTIONS.items():
        check_needs(RULES, option.needs)
        check_effects(RULES, option.all_effects, FOLLOW_UPS)
        assert option.needs or all(effect.who != "helper" for effect in option.all_effects), id
        if any(effect.kind == "lose-vehicle" for effect in option.all_effects):
            assert option.needs[0].kind == "spare-vehicle", id
    assert all(need.id in OPTIONS for need in NEEDS if need.kind == "chose")


def test_every_face_of_a_die_has_one_outcome():
    for id, option in OPTIONS.items():
        faces = [face for each in option.outcomes for face in range(span(each.on)[0], span(each.on)[1] + 1)]
        assert faces in ([], list(range(1, parse(option.die).highest + 1))), id


def test_every_follow_up_can_be_reached():
    assert {each.event for option in OPTIONS.values() for each in option.all_effects} - {""} == FOLLOW_UPS


def test_every_background_and_skill_opens_something():
    assert {need.id for need in NEEDS if need.kind == "background"} == set(RULES.pack.backgrounds)
    wanted = [need.id for need in NEEDS if need.kind == "skill"]
    assert all(any(has_skill(RULES, [skill], each) for each in wanted) for skill in RULES.pack.skills)


def test_a_dilemma_is_three_sentences_and_its_outcome_one_or_two():
    assert [id for id, event in EVENTS.items() if sentences(event.text) != 3] == []
    assert [id for id, each in OPTIONS.items() if not {sentences(told) for told in tellings(each)} <= {1, 2}] == []
    assert [id for id, option in OPTIONS.items() if len(option.label) > 50] == []


def test_a_text_names_only_those_who_are_there():
    for id, event in EVENTS.items():
        assert set(BLANK.findall(event.text)) <= SUBJECT, id
    for id, option in OPTIONS.items():
        assert set(BLANK.findall(option.label)) <= SUBJECT, id
        assert set(BLANK.findall(" ".join(tellings(option)))) <= SUBJECT | (HELPER if option.needs else set()), id


def test_no_two_events_share_a_name_or_an_opening():
    for said in ([each.name for each in EVENTS.values()], [each.text[:25] for each in EVENTS.values()]):
        assert [text for text, times in Counter(said).items() if times > 1] == []


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (Effect("gain", item="gold"), "nothing called “gold”"),
        (Effect("gain", item="zombie"), "not something to gain"),
        (Effect("pay", item="truck"), "not counted in a gang’s stores"),
        (Effect("pay", item="food", amount=-1), "The amount of “pay”"),
        (Effect("threat", amount=0), "cannot be 0"),
        (Effect("survivor", background="poet"), "no background called “poet”"),
        (Effect("later", event="nowhere"), "no follow-up called “nowhere”"),
        (Need("skill", "juggling"), "no skill called “juggling”"),
        (Need("vehicle", "food"), "not a vehicle"),
    ],
)
def test_a_fault_is_refused_with_its_cause(fault, cause):
    with pytest.raises(Refusal, match=cause):
        (check_needs if isinstance(fault, Need) else check_effects)(RULES, [fault])


def test_every_option_and_outcome_can_be_played_and_told(club):
    skills = [id for id in RULES.pack.skills if id not in ("stealthy-5", "brave", "coward")]
    stock = {"food": 9, "fuel": 9, "mech": 9, "it": 9, "med_pack": 9, "grenade": 1, "pistol_ammo": 9}
    gangs = club.gang("Bin Men", **stock), club.gang("Crows", "bus", **stock)
    club.vehicle(gangs[0], "motorbike")
    for at, background in enumerate(RULES.pack.backgrounds):
        age = {6: "under-16", 7: "over-40"}.get(at, "16-40")
        club.member(gangs[at % 2], f"Extra {at}", background, [*skills, ("brave", "coward")[at % 2]], age=age)
    club.member(gangs[1], "Spare", "no-background")
    club.member(gangs[1], "Other", "it-expert", age="under-16")
    club.run(start_season)

    def play_them_all(state):
        for id, option in OPTIONS.items():
            event_id = id.partition(".")[0]
            for at, told in enumerate(tellings(option)):
                face = span(option.outcomes[at].on)[0] if option.outcomes else None
                with dry_run(state) as play:
                    play.ask = Ask(lambda die, face=face: 1 if is_draw(die) else face)
                    MEMORY.put(play, 0, Memory(chosen=[need.id for need in option.needs]))
                    put_on(play, event_id)
                    if option is EVENTS[event_id].options[0] and not at:
                        assert len(todays_event(play).options) == len(EVENTS[event_id].options)
                    answer_road_event(play, event_id, option.id)
                    line = play.notes[-1].text
                    assert "{" not in line and max(BLANK.split(told), key=len) in line, id
        return "nothing"

    club.run(play_them_all)
