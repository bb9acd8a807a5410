import pytest

from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import stores
from zcampaign.play.upkeep import lessons, paying, roll_call
from zcampaign.play.wrap_up import paper_game


@pytest.fixture
def tutor(club, gang):
    return club.member(gang, "Tess", skills=["teacher", "strong"])


def teach(club, giver, learner, skill, *faces):
    return club.run(lessons.give_lesson, giver, learner, skill, answers=faces)


def skills(club, member):
    return club.card(member).details.skills


@pytest.mark.parametrize(("face", "learnt"), [(5, ()), (6, ("strong",))])
def test_the_first_lesson_needs_a_six(club, tutor, walt, face, learnt):
    teach(club, tutor, walt, "strong", face)
    assert skills(club, walt) == learnt


def test_a_clever_learner_passes_a_third_lesson_on_a_three(club, gang, tutor):
    dee = club.member(gang, "Dee", skills=["clever"])
    for face in (4, 3):
        teach(club, tutor, dee, "strong", face)
        club.next_day("let-off")
    club.next_day("let-off")
    assert club.view(gang).courses[0].text == "Dee: Strong from Tess, 2 lessons, next 67%"
    assert teach(club, tutor, dee, "strong", 3).lines[0] == "Dee learns Strong from Tess: 3 + 2 + 1 = 6"
    assert club.view(gang).courses == ()


def test_progress_belongs_to_the_learner_and_the_skill_whoever_teaches(club, gang, tutor, walt):
    second = club.member(gang, "Sol", skills=["teacher", "strong", "fast"])
    for giver, skill, face in ((tutor, "strong", 1), (second, "fast", 5), (second, "strong", 5)):
        teach(club, giver, walt, skill, face)
        club.next_day("let-off")
    assert skills(club, walt) == ("strong",)


def test_a_teacher_can_learn_from_anyone_and_a_taught_clever_brings_no_extra_roll(club, gang, tutor):
    dee = club.member(gang, "Dee", skills=["clever"])
    club.run(lessons.arrange_lesson, gang, answers=[str(tutor), f"{dee}-clever", 6])
    assert skills(club, tutor) == ("teacher", "strong", "clever")


def test_a_taught_stealthy_rolls_its_own_d2(club, gang, tutor):
    teach(club, club.member(gang, "Dee", skills=["stealthy-4"]), tutor, "skill.stealthy", 6, 2)
    assert skills(club, tutor)[-1] == "stealthy-5"


@pytest.mark.parametrize(
    ("giver", "learner", "skill"),
    [
        (["strong"], [], "strong"),
        (["teacher"], [], "strong"),
        (["teacher", "strong"], ["strong"], "strong"),
        (["teacher", "leader"], [], "leader"),
        (["teacher", "coward"], [], "coward"),
        (["teacher", "leader"], [], "coward"),
        (["teacher", "brave"], [], "brave"),
        (["leader", "brave"], ["teacher"], "brave"),
        (["teacher", "leader"], ["coward"], "brave"),
        (["teacher", "stealthy-4"], ["stealthy-5"], "skill.stealthy"),
    ],
)
def test_what_cannot_be_taught_is_refused(club, gang, giver, learner, skill):
    pair = club.member(gang, "Tess", skills=giver), club.member(gang, "Dee", skills=learner)
    with pytest.raises(Refusal, match="cannot teach"):
        teach(club, *pair, skill)


def test_a_teacher_who_leads_moves_a_coward_to_normal_and_then_to_brave(club, gang):
    pair = club.member(gang, "Tess", skills=["teacher", "leader"]), club.member(gang, "Dee", skills=["coward"])
    ladder = []
    for skill, face in (("coward", 1), ("coward", 5), ("brave", 5), ("brave", 5)):
        teach(club, *pair, skill, face)
        ladder.append(skills(club, pair[1]))
        club.next_day("let-off")
    assert ladder == [("coward",), (), (), ("brave",)]


@pytest.mark.parametrize("face", [1, 6])
def test_both_lose_their_skills_for_the_day_pass_or_fail_but_never_coward(club, gang, tutor, face):
    dee = club.member(gang, "Dee", skills=["fit", "coward"])
    teach(club, tutor, dee, "strong", face)
    assert (club.card(tutor).profile, club.card(dee).profile) == ((), ("Morale −1",))
    club.next_day("let-off")
    assert club.card(tutor).profile == ("Close combat +2",)


@pytest.mark.parametrize(("on", "left"), [(False, 4), (True, 3)])
def test_only_by_house_rule_does_a_lesson_take_backgrounds_too(club, gang, tutor, on, left):
    club.switch("lessons-take-backgrounds", on)
    club.run(stores.set_stock, gang, {"food": 5})
    teach(club, tutor, club.member(gang, "Dee", "cook"), "strong", 1)
    club.run(paying.pay_upkeep, gang)
    assert club.stores(gang) == {"food": left}


def test_a_person_has_one_lesson_a_day(club, tutor, walt, june):
    teach(club, tutor, walt, "strong", 1)
    with pytest.raises(Refusal, match="Tess has had a lesson today"):
        teach(club, tutor, june, "strong")


def test_a_pair_may_cross_gangs_and_is_in_both_journals(club, gang, other, tutor, june):
    club.run(lessons.arrange_lesson, gang, answers=[str(june), f"{tutor}-strong", 6])
    assert skills(club, june) == ("strong",)
    assert {line.gang_id for line in club.journal() if "June" in line.text and "Tess" in line.text} == {gang, other}


def test_there_is_no_lesson_with_the_absent_or_after_the_game(club, gang, other, tutor, walt, june):
    club.run(roll_call.set_attendance, other, "absent")
    with pytest.raises(Refusal, match="June is not here"):
        teach(club, tutor, june, "strong")
    club.run(paper_game.record_paper_game, gang, answers=["paid"])
    with pytest.raises(Refusal, match="before the game"):
        teach(club, tutor, walt, "strong")


def test_in_a_big_convoy_the_other_gang_is_picked_first(club):
    gangs = [club.gang(f"Gang {number}") for number in range(10)]
    teacher = club.member(gangs[0], "Walt", skills=["teacher", "strong"])
    learner = club.member(gangs[9], "Dee")
    club.run(lessons.arrange_lesson, gangs[0], answers=[str(gangs[9]), str(learner), f"{teacher}-strong", 6])
    assert club.view(gangs[9]).members[0].details.skills == ("strong",)


def test_in_a_big_convoy_only_the_gangs_that_could_take_part_are_listed(club):
    gangs = [club.gang(f"Gang {number}") for number in range(10)]
    club.member(gangs[0], "Walt", skills=["teacher", "strong"])
    club.member(gangs[9], "Dee")
    runner = Runner(club.file)
    runner.run(lessons.arrange_lesson, gangs[0])
    assert [option.label for option in runner.waiting.question.options] == ["Gang 9"]
