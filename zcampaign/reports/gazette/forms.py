"""The forms for writing in the gazette. A text field's `most` is its limit in characters."""

from zcampaign import limits
from zcampaign.campaign.models import GazetteLine, GazettePhoto, WriteUp
from zcampaign.campaign.state import State
from zcampaign.engine.offers import Field, Form
from zcampaign.play.gazette import edits, keys
from zcampaign.play.gazette.write_ups import text_of
from zcampaign.reports.gazette.written import award_parts


def words_form(state: State, day: int, key: str, made: str) -> Form:
    name, text = keys.piece_name(key).capitalize(), _in_force(state, day, key, made)
    field = Field("text", name, "text" if edits.is_one_line(key) else "notes", text, most=edits.longest(key))
    return Form(name, (field,), "Every day’s gazette has this title." if key == keys.TITLE else "")


def award_form(state: State, day: int, key: str, made: str) -> Form:
    labels = {"title": "Award", "winner": "Winner", "figure": "For"}
    parts = zip(labels.items(), award_parts(_in_force(state, day, key, made)), strict=True)
    return Form("An award", tuple(Field(name, label, "text", text, most=limits.AWARD) for (name, label), text in parts))


def writing_form(state: State, gang_id: int, day: int) -> Form:
    line, write_up = text_of(state, GazetteLine, gang_id, day), text_of(state, WriteUp, gang_id, day)
    fields = (
        Field("line", "One line", "text", line, most=limits.GAZETTE_LINE, hint="It may be quoted beside the lead"),
        Field("write_up", "Write-up", "notes", write_up, most=limits.WRITE_UP, hint="The day, as the gang tells it"),
    )
    return Form(f"{state.gang(gang_id).name}, day {day}", fields)


def photo_form(state: State, day: int) -> Form:
    return Form(f"A photo for the gazette of day {day}", (Field("photo", "Photo", "custom", None),))


def caption_form(state: State, photo_id: int) -> Form:
    caption = state.get(GazettePhoto, photo_id).caption
    return Form("Caption", (Field("caption", "Caption", "text", caption, most=limits.CAPTION),))


def _in_force(state: State, day: int, key: str, made: str) -> str:
    edit = edits.edits_of(state, day).get(key)
    return (edit.text if edit else "") or made
