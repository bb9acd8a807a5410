from fractions import Fraction

import pytest
from icepool import d

from zcampaign.dice.ask import Ask, Unanswered
from zcampaign.dice.notation import Dice, parse
from zcampaign.dice.odds import chance_of_at_least, mean_amount, ways
from zcampaign.dice.questions import Option, Roll
from zcampaign.dice.sources import AppDice, Script
from zcampaign.errors import Refusal

ORACLE = {
    "D2": d(2),
    "D20": d(20),
    "2D4": 2 @ d(4),
    "D4+D6": d(4) + d(6),
    "3D6": 3 @ d(6),
    "D4+3": d(4) + 3,
    "D6−3": d(6) - 3,
    "3D4 × 10": (3 @ d(4)) * 10,
    "20D10+D3−7": 20 @ d(10) + d(3) - 7,
}


@pytest.mark.parametrize("text", ORACLE)
def test_odds_of_dice_agree_with_icepool(text):
    dice, die = parse(text), ORACLE[text]
    assert ways(dice) == dict(die.items())
    assert (dice.lowest, dice.highest) == (die.min_outcome(), die.max_outcome())
    assert mean_amount(dice) == die.map(lambda total: max(0, total)).mean()
    assert [chance_of_at_least(dice, n) for n in (-9, 4, 11)] == [die.probability(">=", n) for n in (-9, 4, 11)]


@pytest.mark.parametrize("text", [*ORACLE, "3"])
def test_dice_are_written_back_as_the_rules_write_them(text):
    assert str(parse(text)) == text


def test_case_and_spaces_do_not_matter():
    assert parse(" 3d4 x10 ") == parse("3D4*10") == Dice((4, 4, 4), 0, 10)


@pytest.mark.parametrize("text", ["", "D", "D0", "0D6", "2D", "D6+", "D6-D4", "D6x0", "six", "D٦", "1+" * 200 + "1"])
def test_what_is_not_dice_is_refused(text):
    with pytest.raises(Refusal):
        parse(text)


def test_the_limit_is_a_thousand_dice_of_a_thousand_sides():
    assert mean_amount(parse("1000D1000")) == Fraction(1001000, 2)
    for text in ("1001D6", "D1001", "600D6+401D4", "999999999D6"):
        with pytest.raises(Refusal, match="1,000"):
            parse(text)
    with pytest.raises(Refusal, match="too many outcomes"):
        ways(parse("1000D1000"))


def test_each_die_is_asked_for_on_its_own_and_noted_once():
    ask = Ask(Script([2, 5]))
    assert ask.roll("id", "D4+D6", "zombies", -4) == 3
    assert (ask.take_notes(), ask.take_notes()) == ("D4+D6: 2+5 −4", "")


@pytest.mark.parametrize("face", [0, 7, "6"])
def test_a_face_that_the_die_does_not_have_is_refused(face):
    with pytest.raises(Refusal, match="D6 cannot show"):
        Ask(Script([face])).roll("id", "D6", "spawn")


def test_a_script_must_have_neither_too_few_dice_nor_too_many():
    with pytest.raises(Refusal, match="Too few"):
        Ask(Script([1])).roll("id", "2D4", "zombies")
    with pytest.raises(Refusal, match="Too many"):
        Script([1]).check_all_used()


def test_a_scatter_die_is_a_hit_one_time_in_three_and_otherwise_each_hour_alike():
    with pytest.raises(Unanswered) as asked:
        Ask(AppDice(), by_hand=True).scatter("id", "pack")
    faces = [Ask(Script([face])).scatter("id", "pack") for face in range(1, asked.value.question.sides + 1)]
    assert Fraction(faces.count(None), len(faces)) == Fraction(1, 3)
    assert [face for face in faces if face] == list(range(1, 13))


def test_the_app_rolls_every_face_and_the_same_ones_for_a_seed():
    one, other = AppDice(1), AppDice(1)
    faces = [one(Roll("id", "", 6)) for _ in range(100)]
    assert set(faces) == {1, 2, 3, 4, 5, 6}
    assert faces == [other(Roll("id", "", 6)) for _ in range(100)]


def test_a_blind_draw_is_the_apps_even_with_real_dice_and_is_not_noted():
    ask = Ask(AppDice(), by_hand=True)
    assert ask.draw("fact", "abc") in "abc"
    assert ask.take_notes() == ""


def test_a_lone_option_is_taken_without_asking():
    ask, options = Ask(AppDice()), [(7, Option("a", "A"))]
    assert ask.choose("id", "Which?", options) == 7
    with pytest.raises(Unanswered):
        ask.choose("id", "Which?", options, always=True)


def test_an_answer_must_be_among_the_options():
    options = [(1, Option("a", "A")), (2, Option("b", "B"))]
    with pytest.raises(Refusal, match="not one of the choices"):
        Ask(Script(["c"])).choose("id", "Which?", options)
    with pytest.raises(Refusal, match="not a pick"):
        Ask(Script([("a", "c")])).pick("id", "Which?", options, [])
