"""What the gazettes must tell, read straight from the rows. It is checked against the story that events give."""

from collections import Counter

from sqlalchemy import select

from zcampaign.campaign.models import Gang, Haul, Lesson, Loan, Member
from zcampaign.reports.gazette.editions import editions


def check_story(state):
    def every(model):
        return list(state.session.scalars(select(model)))

    days = {each.day: each for each in editions(state, 1, state.day)}

    def tells(day, *parts, gang_id=None):
        told = (each.words.made for each in days[day].gangs if gang_id in (None, each.gang_id))
        return any(all(part in text for part in parts) for text in told)

    members = {member.id: member for member in every(Member)}
    for gang in every(Gang):
        assert tells(gang.joined_day, gang.name, gang_id=gang.id)
        assert gang.retired_day or tells(state.day, gang.name, gang_id=gang.id)
    for day in days.values():
        remembered = {each.member_id for each in day.fallen}
        left_out = {int(each.key[8:]) for each in day.changed if each.key.startswith("epitaph-")}
        assert remembered | left_out == {id for id, member in members.items() if member.fate_day == day.day}
    on_the_road = {(day.day, gang.gang_id) for day in days.values() for gang in day.gangs}
    if len(on_the_road) == sum(state.day - gang.joined_day + 1 for gang in every(Gang)):  # no gang has been away
        for member in members.values():
            assert tells(member.joined_day, member.name)
            assert not member.fate or tells(member.fate_day, member.name)
        for lesson in every(Lesson):
            learner = members[lesson.learner_id]
            assert not lesson.learnt or learner.fate or tells(lesson.day, learner.name, members[lesson.giver_id].name)
        for loan in every(Loan):
            assert loan.ending == "reversed" or tells(loan.day, loan.text, gang_id=loan.borrower_id)
    hauled, hauls = Counter(), every(Haul)
    for day in days.values():
        for haul in hauls:
            hauled[haul.gang_id] += haul.actual * (haul.day == day.day)
        if day.score_title != "Renown":
            assert all(row.score == hauled[row.gang_id] for row in day.standings)
