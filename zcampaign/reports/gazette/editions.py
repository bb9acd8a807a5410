"""The gazette of one day, or of them all."""

from zcampaign import limits
from zcampaign.art.badges import Badge
from zcampaign.campaign.state import State
from zcampaign.reports.convoy.standings import standings
from zcampaign.reports.gangs.members import portraits_of
from zcampaign.reports.gazette.views import Award, Cell, GangStory, Gazette, Memorial, Standing, Words
from zcampaign.reports.gazette.written import edited, written
from zcampaign.reports.journal.chronicle import chronicle, day_story


def gazette_days(state: State) -> tuple[int, ...]:
    """Every day that is over, and today once a gang has finished its game or the campaign has ended."""
    told = state.campaign.ended or any(gang.played_day == state.day for gang in state.gangs(retired_too=True))
    return tuple(range(1, state.day + told))


def gazettes(state: State) -> tuple[Gazette, ...]:
    return tuple(gazette(state, day) for day in gazette_days(state))


def gazette(state: State, day: int) -> Gazette:
    """Of any day so far. Today's tells what has happened up to now."""
    story = day_story(state, limits.check_number(day, "The day", state.day, 1))
    told = {each.who: each.text for each in story.happenings}
    rows = standings(state)
    lost = [each for each in chronicle(state).fallen if each.day == day]
    faces = portraits_of(state, [each.member.id for each in lost])
    fallen = tuple(
        Memorial(
            each.member.id,
            each.member.label,
            each.gang,
            faces[each.member.id],
            "dead",
            each.end,
            _words(f"epitaph-{each.member.id}", each.member.career.epitaph),
        )
        for each in lost
    )
    draft = Gazette(
        state.campaign.name,
        day,
        f"Day {day}",
        story.title or "On the road",
        _words("headline", f"Day {day} on the road"),
        _words("lead", told.get("", "No game was played.")),
        fallen[0].portrait if fallen else None,
        Badge("truck"),
        "",
        None,
        tuple(
            GangStory(row.id, row.name, row.emblem, _words(f"gang-{row.id}", told.get(row.name, ""))) for row in rows
        ),
        tuple(Award("Most finds", row.emblem, row.name, str(row.figures[2])) for row in rows[:1]),
        "Finds",
        tuple(
            Standing(row.place, row.id, row.name, row.emblem, row.figures[2], 0, "", Cell(""), Cell(""), 0)
            for row in rows
        ),
        fallen,
    )
    return edited(draft, written(state, day, day)[day])


def _words(key: str, text: str) -> Words:
    return Words(key, text, text)
