"""A day's gazette with all that can be written in it or changed. This stays in the club."""

from collections.abc import Mapping

from zcampaign.campaign.models import GazetteEdit, GazettePhoto
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer, form_offer, offer
from zcampaign.play.gazette import edits, keys, photos, write_ups
from zcampaign.reports.gazette import forms
from zcampaign.reports.gazette.editions import gazette, gazette_days
from zcampaign.reports.gazette.views import Gazette, Words
from zcampaign.reports.journal.day_report import day_report
from zcampaign.reports.views import View
from zcampaign.words import dotted


class Piece(View, frozen=True):
    """Words that can be changed."""

    key: str
    name: str  # "the headline"
    text: str
    edit: Offer
    others: tuple[Offer, ...] = ()  # leaving it out, and going back to the app's words
    changed: bool = False
    now_made: str = ""  # the app's new wording, if that has changed since the organiser's was written
    settle: tuple[Offer, ...] = ()  # the ways to deal with that


class Unused(View, frozen=True):
    """A piece that is left out, or the organiser's words for one that the day no longer has."""

    text: str
    offer: Offer
    outdated: bool = False


class PhotoPiece(View, frozen=True):
    id: int
    number: int
    photo: str
    caption: Piece
    remove: Offer


class Desk(View, frozen=True):
    gazette: Gazette
    why_not_out: str  # while there is no picture or sheet of it
    pieces: Mapping[str, Piece]  # by key
    writing: Mapping[int, Piece]  # each gang's line and write-up, by its id
    leads: tuple[Offer, ...]
    unused: tuple[Unused, ...]
    photos: tuple[PhotoPiece, ...]
    add_photo: Offer

    @property
    def outdated(self) -> tuple[str, ...]:
        """The names of the pieces that the organiser wrote about something that has since changed."""
        return tuple(piece.name for piece in self.pieces.values() if piece.now_made)


def desk(state: State, day: int | None = None) -> Desk:
    """None stands for the latest day that has a gazette, or else today."""
    days = gazette_days(state)
    day = day or max(days, default=state.day)
    paper, saved = gazette(state, day), edits.edits_of(state, day)
    every = (Words(keys.TITLE, paper.title, paper.title), *paper.wordings, *(each.words for each in paper.awards))
    wordings = {words.key: words for words in (*every, *paper.changed)}
    names = _names(paper)
    pieces = {key: _piece(state, day, words, names.get(key, ""), saved.get(key)) for key, words in wordings.items()}
    return Desk(
        paper,
        "" if day in days else "Today’s gazette comes out once a gang has finished its game.",
        pieces,
        {gang.gang_id: _writing(state, day, gang.gang_id, gang.name, gang.write_up) for gang in paper.gangs},
        _leads(state, paper, saved.get(keys.LEAD_STORY)),
        tuple(filter(None, (_unused(state, paper, edit, wordings.get(key)) for key, edit in saved.items()))),
        tuple(_photo(state, photo, at) for at, photo in enumerate(photos.photos_of(state, day), 1)),
        form_offer(state, "Add a photo…", photos.add_gazette_photo, forms.photo_form, icon="camera-plus", day=day),
    )


def outdated_pieces(state: State, day: int) -> tuple[str, ...]:
    return desk(state, day).outdated if edits.edits_of(state, day) else ()


def plain_text(state: State, day: int) -> Piece:
    """The day's report, with whatever the organiser has made of it."""
    made, edit = day_report(state, day), edits.edits_of(state, day).get(keys.REPORT)
    return _piece(state, day, Words(keys.REPORT, edit.text if edit else made, made), "", edit)


def _names(paper: Gazette) -> dict[str, str]:
    return {
        **{each.words.key: f"the paragraph on {each.name}" for each in paper.gangs},
        **{each.words.key: f"the award “{each.title}”" for each in paper.awards},
        **{each.words.key: f"“{each.title}”" for each in paper.notices},
        **{each.epitaph.key: f"the epitaph of {each.name}" for each in paper.fallen},
    }


def _piece(state: State, day: int, words: Words, name: str, edit: GazetteEdit | None) -> Piece:
    key, made, name = words.key, words.made, name or keys.piece_name(words.key)
    if key.startswith(keys.AWARD):
        change = form_offer(state, "Change…", edits.reword_gazette_award, forms.award_form, day=day, key=key, made=made)
    else:
        change = form_offer(state, "Change…", edits.reword_gazette, forms.words_form, day=day, key=key, made=made)
    others = []
    if words.text and edits.can_be_left_out(key):
        others.append(offer(state, "Leave it out", Call(edits.leave_out_of_gazette, day, key, made), icon="eye-off"))
    if not edit:
        return Piece(key, name, words.text, change, tuple(others))
    back = _restoring(state, "Use the app’s words", day, key)
    if not edit.text or edit.made == edits.without_names(state, made):
        return Piece(key, name, words.text, change, (*others, back), True)
    keep = offer(state, "Keep mine", Call(edits.stand_by_gazette_words, day, key, made), icon="check")
    return Piece(key, name, words.text, change, (*others, back), True, made or "Nothing.", (back, keep))


def _restoring(state: State, label: str, day: int, key: str) -> Offer:
    return offer(state, label, Call(edits.restore_gazette_words, day, key), icon="undo")


def _unused(state: State, paper: Gazette, edit: GazetteEdit, words: Words | None) -> Unused | None:
    if edit.key == keys.REPORT or edit.text in {lead.key for lead in paper.leads}:
        return None
    if words and not edit.text:
        return Unused(dotted(*words.made.splitlines()), _restoring(state, "Put it back", paper.day, edit.key))
    if words or not edit.text:
        return None
    yours = "" if edit.key == keys.LEAD_STORY else f" Your words were: {edit.text}"
    text = f"The records no longer have {keys.piece_name(edit.key)} that you changed.{yours}"
    return Unused(text, _restoring(state, "Forget it", paper.day, edit.key), outdated=True)


def _leads(state: State, paper: Gazette, picked: GazetteEdit | None) -> tuple[Offer, ...]:
    stories = [lead.key for lead in paper.leads]
    chosen = stories.index(picked.text) if picked and picked.text in stories else 0
    return tuple(
        offer(
            state, lead.headline, Call(edits.pick_gazette_lead, paper.day, lead.key if at else ""), ticked=at == chosen
        )
        for at, lead in enumerate(paper.leads)
    )


def _writing(state: State, day: int, gang_id: int, name: str, write_up: str) -> Piece:
    write = form_offer(
        state, "Write…", write_ups.write_for_gazette, forms.writing_form, icon="feather", gang_id=gang_id, day=day
    )
    return Piece(f"write-up-{gang_id}", f"the words of {name}", write_up, write)


def _photo(state: State, photo: GazettePhoto, number: int) -> PhotoPiece:
    write = form_offer(state, "Caption…", photos.caption_gazette_photo, forms.caption_form, photo_id=photo.id)
    remove = offer(state, "Remove", Call(photos.remove_gazette_photo, photo.id), icon="delete")
    caption = Piece(f"photo-{photo.id}", f"the caption of photo {number}", photo.caption, write)
    return PhotoPiece(photo.id, number, photo.photo, caption, remove)
