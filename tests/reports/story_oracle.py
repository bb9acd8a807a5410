"""What the chronicle must tell, read straight from the rows. It is checked against the story that events give."""

from sqlalchemy import select

from zcampaign.campaign.models import Gang, Haul, Lesson, Loan, Member
from zcampaign.reports.journal.chronicle_wording import sentences


def check_story(state):
    def every(model):
        return list(state.session.scalars(select(model)))

    gangs, members = every(Gang), every(Member)
    told = sentences(state, 1, state.day)

    def days(*phrases):
        return sorted(day for day, _, text, _ in told if any(phrase in text for phrase in phrases))

    def tells(day, *parts, gang_id=None):
        return any(
            each.day == day and gang_id in (None, each.gang_id) and all(part in each.text for part in parts)
            for each in told
        )

    assert days("Took to the road") == sorted(gang.joined_day for gang in gangs)
    assert days("Their road ended") == sorted(gang.retired_day for gang in gangs if gang.retired_day)
    assert days(" died.", " left.") == sorted(member.fate_day for member in members if member.fate)
    assert days(" learnt ") == sorted(lesson.day for lesson in every(Lesson) if lesson.learnt)
    loans = [loan for loan in every(Loan) if loan.ending != "reversed"]
    assert days("Borrowed ") == sorted(loan.day for loan in loans)
    assert days("was settled.") == sorted(loan.closed_day for loan in loans if loan.ending == "repaid")
    assert days("was written off.") == sorted(loan.closed_day for loan in loans if loan.ending == "written-off")
    for member in members:
        assert tells(member.joined_day, member.name, "joined.") or tells(member.joined_day, member.name, "Took to")
        if member.fate:
            assert tells(member.fate_day, f"{member.name} {'died' if member.fate == 'dead' else 'left'}.")
    hauls = [haul for haul in every(Haul) if haul.actual]
    assert days("Brought back") == sorted(day for day, _ in {(haul.day, haul.gang_id) for haul in hauls})
    for haul in hauls:
        assert tells(haul.day, "Brought back", f" {state.rules.amount(haul.item, haul.actual)}", gang_id=haul.gang_id)
