"""A saved call and its answers outlive changes to the code that made them."""

import pytest

from zcampaign.dice.questions import Option
from zcampaign.dice.sources import AppDice
from zcampaign.engine import calls
from zcampaign.engine.calls import rule
from zcampaign.engine.runner import Runner
from zcampaign.play.gangs import gains, names


@pytest.fixture
def release(monkeypatch):
    """Each call gives the one rule with the id “forage” a new body, as a later release would."""
    monkeypatch.setattr(calls, "_REGISTRATIONS", dict(calls._REGISTRATIONS))
    others = dict(calls._RULES)

    def register(function, **renamed):
        monkeypatch.setattr(calls, "_RULES", dict(others))
        return rule("forage", **renamed)(function)

    return register


def forage(play: calls.Play, gang_id: int) -> str:
    ask = play.ask.with_dice(by_hand=True)
    where = ask.choose("where", "Where?", [("wood", Option("wood", "Wood")), ("field", Option("field", "Field"))])
    play.note(f"{gang_id} {where} {ask.roll('berries', 'D6', 'Berries')} {ask.roll('roots', 'D6', 'Roots')}")
    return "foraging"


def gather(play: calls.Play, party: int) -> str:
    """Renamed, reworded and reordered, with a new draw, a new die of the app's and a new option."""
    ask = play.ask.with_dice(by_hand=True)
    ask.draw("weather", ["wet", "dry"])
    play.ask.roll("hours", "D6", "Hours")
    where = ask.choose("where", "Which way?", [(id, Option(id, f"The {id}")) for id in ("marsh", "field", "wood")])
    roots, berries = ask.roll("roots", "D6", "How many roots?"), ask.roll("berries", "D6", "How many berries?")
    play.note(f"{party} {where} {berries} {roots}")
    return "gathering"


@pytest.fixture
def half_done(club, release):
    runner = Runner(club.file)
    runner.run(release(forage), 7)
    runner.answer("wood")
    runner.answer(2)


def test_a_question_takes_its_answer_after_its_rule_is_renamed_reworded_and_extended(club, release, half_done):
    release(gather, party="gang_id")
    outcome = Runner(club.file).answer(5)
    assert (outcome.lines, outcome.reminders) == (("7 wood 2 5",), ())


def test_saved_answers_wait_behind_a_new_question(club, release, half_done):
    def careful(play: calls.Play, gang_id: int) -> str:
        play.ask.with_dice(by_hand=True).roll("nettles", "D4", "Nettles")
        return forage(play, gang_id)

    release(careful)
    runner = Runner(club.file)
    runner.answer(5)
    assert runner.waiting.question.why == "Nettles"
    assert runner.answer(1).lines == ("7 wood 2 5",)


def test_a_survivor_keeps_their_name_when_the_lists_grow(club, gang, monkeypatch):
    runner = Runner(club.file, AppDice(1))
    runner.run(gains.meet_survivor, gang, None, 1)
    asked = runner.waiting.question.why
    longer = {kind: ["Aaron", "Abby", *each] for kind, each in names._lists().items()}
    monkeypatch.setattr(names, "_lists", lambda: longer)
    Runner(club.file, AppDice(2)).answer("join")
    assert asked == f"Bin Men meet {club.view(gang).members[0].name}"
