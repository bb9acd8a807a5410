"""Two gangs roll real dice at once in one supermarket.

Its D10 gives 1 food on a 4, 2 on a 5, 3 on a 6, D6 on a 7, and nothing on less. A second search is at −4.
"""

import pytest

from zcampaign.engine.calls import Call
from zcampaign.engine.offers import offer
from zcampaign.errors import Refusal
from zcampaign.play.gangs import founding
from zcampaign.play.table import buildings, noises, searching
from zcampaign.service import Service


@pytest.fixture(autouse=True)
def in_the_supermarket(club, gang, walt, june):
    club.run(founding.set_dice, True)
    club.start()
    club.run(buildings.set_building, gang, 1, "supermarket", 0, False)


@pytest.fixture
def ours(service, gang):
    return service.seat(gang)


@pytest.fixture
def theirs(service, other):
    return service.seat(other)


def search(service, gang):
    return service.read(offer, "Search", Call(searching.search_building, gang, 1))


def shot(club, service, gang):
    return service.read(offer, "Shot", Call(noises.make_noise, club.track(gang), "shot"))


def answer(seat, value):
    return seat.answer(seat.question.id, value)


@pytest.fixture
def both_rolling(service, ours, theirs, gang, other, walt, june):
    ours.take(search(service, gang))
    theirs.take(search(service, other))
    answer(ours, str(walt))
    answer(theirs, str(june))


@pytest.mark.usefixtures("both_rolling")
class TestWithBothHoldingADie:
    def test_each_has_its_own_question_and_the_laptop_has_none(self, service, ours, theirs):
        assert [seat.question.question.why for seat in (ours, theirs)] == ["Walt searches 1", "June searches 1"]
        assert service.laptop.question is None

    def test_the_second_die_counts_at_the_second_searchs_modifier(self, club, ours, theirs, gang, other):
        in_the_air = theirs.question.id
        answer(ours, 5)
        assert theirs.question.question.why == "June searches 1 at −4"
        theirs.answer(in_the_air, 10)
        assert (club.carried(gang), club.carried(other)) == ({"food": 2}, {"food": 3})
        assert (ours.question, theirs.question) == (None, None)

    def test_a_die_that_was_typed_first_is_kept_when_the_other_gang_finishes_first(
        self, club, ours, theirs, gang, other
    ):
        answer(theirs, 9)
        assert theirs.question.question.die == "D6"
        answer(ours, 4)
        # June's 9 is now a 5, which needs no second die.
        assert (club.carried(gang), club.carried(other)) == ({"food": 1}, {"food": 2})
        assert theirs.question is None
        assert "D10: 9 −4" in [line.dice for line in club.journal() if not line.struck]

    def test_an_answer_that_is_sent_twice_does_not_land_on_the_next_question(self, ours):
        first = ours.question.id
        ours.answer(first, 7)
        with pytest.raises(Refusal, match="no longer open"):
            ours.answer(first, 6)
        assert ours.question.dice_so_far == ("D10: 7",)

    def test_only_the_laptop_can_answer_for_another_seat(self, club, service, ours, theirs, other):
        with pytest.raises(Refusal, match="no longer open"):
            ours.answer(theirs.question.id, 1)
        service.laptop.answer(theirs.question.id, 6)
        assert club.carried(other) == {"food": 3}

    def test_starting_the_same_search_elsewhere_takes_it_over_with_its_dice(self, service, ours, gang):
        answer(ours, 7)
        service.laptop.take(search(service, gang))
        assert ours.question is None
        assert service.laptop.question.dice_so_far == ("D10: 7",)

    def test_both_questions_are_there_after_a_restart(self, club, ours, theirs, gang, other):
        before = ours.question, theirs.question
        club.reopen()
        again = Service(club.file)
        again.laptop.answer(before[0].id, 6)
        assert again.seat(other).question.id == before[1].id
        assert club.carried(gang) == {"food": 3}

    def test_a_noise_at_the_laptop_disturbs_neither(self, club, service, ours, theirs, gang):
        before = ours.question, theirs.question
        service.laptop.take(shot(club, service, gang))
        assert (ours.question, theirs.question) == before

    def test_undo_takes_back_a_seats_own_answer_and_nobody_elses(self, ours, theirs):
        answer(ours, 7)
        answer(theirs, 7)
        ours.undo()
        assert (ours.question.dice_so_far, theirs.question.dice_so_far) == ((), ("D10: 7",))

    def test_a_question_is_withdrawn_when_its_building_is_no_longer_entered(self, service, ours, gang):
        heard = []
        service.listen(lambda seat, outcome: heard.extend((seat, text) for text in outcome.reminders))
        service.laptop.undo()
        assert ours.question is None
        assert any(seat is ours and "withdrawn" in text for seat, text in heard)


def test_a_seat_cannot_undo_another_seats_action(club, service, ours, theirs, gang, other):
    ours.take(shot(club, service, gang))
    theirs.take(shot(club, service, other))
    for seat in (ours, service.laptop):
        with pytest.raises(Refusal, match="somebody else’s"):
            seat.undo()
    with pytest.raises(Refusal, match="somebody else’s"):
        ours.undo(anyones=True)
    assert (club.sound(gang), club.sound(other)) == (1, 1)
    theirs.undo()
    service.laptop.undo(anyones=True)
    assert (club.sound(gang), club.sound(other)) == (0, 0)
