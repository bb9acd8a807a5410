"""The organiser's changes to the gazette's words. They change nothing in the records that the words were made from.

`made` is the app's own wording as the organiser saw it. It is kept so that a later correction can be noticed.
"""

import re

from sqlalchemy import select

from zcampaign import limits
from zcampaign.campaign.models import Gang, GazetteEdit, Member
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gazette import keys
from zcampaign.play.gazette.write_ups import check_day, check_line, check_paragraphs

_ALWAYS_THERE = (keys.TITLE, keys.HEADLINE, keys.REPORT, keys.LEAD_STORY)
_ONE_LINE = {keys.TITLE: limits.GAZETTE_TITLE, keys.HEADLINE: limits.HEADLINE}


def edits_of(state: State, day: int) -> dict[str, GazetteEdit]:
    """By key."""
    query = select(GazetteEdit).where(GazetteEdit.day.in_((keys.EVERY_DAY, check_day(state, day))))
    return {edit.key: edit for edit in state.session.scalars(query.order_by(GazetteEdit.id))}


def without_names(state: State, made: str) -> str:
    """The app's wording with ids for its gangs and people, so that a new name does not pass for a correction."""
    ids: dict[str, str] = {}
    for model in (Member, Gang):
        for id, name in state.session.execute(select(model.id, model.name).order_by(model.id)):
            if name in made:
                ids.setdefault(name, f"{{{model.__tablename__} {id}}}")
    if not ids:
        return made
    names = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)({names})(?:(’)s?)?(?!\w)", lambda found: ids[found[1]] + (found[2] or ""), made)


def is_one_line(key: str) -> bool:
    return key in _ONE_LINE


def longest(key: str) -> int:
    return limits.NOTE if key == keys.REPORT else _ONE_LINE.get(key, limits.WRITE_UP)


def can_be_left_out(key: str) -> bool:
    return key not in _ALWAYS_THERE


@rule("reword_gazette")
def reword_gazette(play: Play, day: int, key: str, made: str, text: str) -> str:
    """No words at all leave the piece out, or bring back the app's if it must be there."""
    what = keys.piece_name(key).capitalize()
    if is_one_line(key):
        text = check_line(text, what, longest(key))
    elif key == keys.REPORT:
        text = limits.check_text(text, what, longest(key))
    else:
        text = check_paragraphs(text, what)
    return _keep(play, day, key, made, text if text or can_be_left_out(key) else made)


@rule("reword_gazette_award")
def reword_gazette_award(play: Play, day: int, key: str, made: str, title: str, winner: str, figure: str) -> str:
    parts = {"An award’s name": title, "An award’s winner": winner, "An award’s figure": figure}
    lines = [check_line(text, what, limits.AWARD) for what, text in parts.items()]
    if not lines[0]:
        raise Refusal("An award’s name cannot be empty.")
    return _keep(play, day, key, made, "\n".join(lines))


def why_not_left_out(state: State, key: str) -> str:
    return "" if can_be_left_out(key) else f"{keys.piece_name(key).capitalize()} cannot be left out."


@rule("leave_out_of_gazette", why_not=why_not_left_out)
def leave_out_of_gazette(play: Play, day: int, key: str, made: str) -> str:
    return _keep(play, day, key, made, "")


def why_not_changed(state: State, day: int, key: str) -> str:
    return "" if key in edits_of(state, day) else "These are the app’s own words."


@rule("restore_gazette_words", why_not=why_not_changed)
def restore_gazette_words(play: Play, day: int, key: str) -> str:
    return _keep(play, day, key, "", "")


@rule("stand_by_gazette_words", why_not=why_not_changed)
def stand_by_gazette_words(play: Play, day: int, key: str, made: str) -> str:
    """The organiser's words stay, though what they were written about has changed."""
    return _keep(play, day, key, made, edits_of(play, day)[key].text)


@rule("pick_gazette_lead")
def pick_gazette_lead(play: Play, day: int, story: str) -> str:
    """With no story, the app picks."""
    return _keep(play, day, keys.LEAD_STORY, "", limits.check_name(story, "A story’s key", needed=False))


def _keep(play: Play, day: int, key: str, made: str, text: str) -> str:
    """Words that are the same as the app's are no edit."""
    edit, name, done = edits_of(play, day).get(key), keys.piece_name(key), "changed" if text else "left out"
    is_the_apps, made = text == made, without_names(play, made)
    if is_the_apps:
        done = "is the app’s own again" if edit else ""
        if edit:
            play.session.delete(edit)
    elif not edit:
        play.add(GazetteEdit(day=keys.EVERY_DAY if key == keys.TITLE else day, key=key, text=text, made=made))
    else:
        if edit.text == text:
            done = "" if edit.made == made else "kept as it was written"
        edit.text, edit.made = text, made
    if done:
        play.note(f"Gazette of day {day}: {name} {done}")
    return f"{name} in the gazette"
