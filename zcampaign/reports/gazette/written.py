"""What people have written for the gazette, and merging it with the app's words."""

from collections.abc import Mapping

from msgspec.structs import replace
from sqlalchemy import select

from zcampaign.campaign.models import GazetteEdit, GazettePhoto, WriteUp
from zcampaign.campaign.state import State
from zcampaign.play.gazette import keys
from zcampaign.reports.gazette.views import Award, Gazette, TablePhoto, Words
from zcampaign.reports.views import View


class Written(View, frozen=True):
    words: Mapping[str, str]  # by key; empty for a piece that is left out
    write_ups: Mapping[int, str]  # by gang's id
    photos: tuple[TablePhoto, ...]

    @property
    def lead(self) -> str:
        """The key of the story that the organiser put first, if any."""
        return self.words.get(keys.LEAD_STORY, "")


def written(state: State, first: int, last: int) -> dict[int, Written]:
    """For each of those days."""
    days, rows = range(first, last + 1), state.session.scalars
    title = {edit.key: edit.text for edit in rows(select(GazetteEdit).filter_by(day=keys.EVERY_DAY))}
    words = {day: dict(title) for day in days}
    write_ups: dict[int, dict[int, str]] = {day: {} for day in days}
    photos: dict[int, list[TablePhoto]] = {day: [] for day in days}
    for edit in rows(select(GazetteEdit).where(GazetteEdit.day.between(first, last))):
        words[edit.day][edit.key] = edit.text
    for write_up in rows(select(WriteUp).where(WriteUp.day.between(first, last))):
        write_ups[write_up.day][write_up.gang_id] = write_up.text
    for photo in rows(select(GazettePhoto).where(GazettePhoto.day.between(first, last)).order_by(GazettePhoto.id)):
        photos[photo.day].append(TablePhoto(photo.photo, photo.caption))
    return {day: Written(words[day], write_ups[day], tuple(photos[day])) for day in days}


def edited(draft: Gazette, added: Written) -> Gazette:
    """The draft is all in the app's own words."""

    def final(words: Words) -> Words:
        return replace(words, text=added.words.get(words.key, words.text))

    title = Words(keys.TITLE, draft.title, draft.title)
    every = (title, *draft.wordings, *(award.words for award in draft.awards))
    return replace(
        draft,
        title=final(title).text,
        headline=final(draft.headline),
        lead=final(draft.lead),
        gangs=tuple(
            replace(gang, words=final(gang.words), write_up=added.write_ups.get(gang.gang_id, ""))
            for gang in draft.gangs
        ),
        awards=tuple(_reworded(award, text) for award in draft.awards if (text := final(award.words).text)),
        fallen=tuple(replace(each, epitaph=final(each.epitaph)) for each in draft.fallen if _kept(each.epitaph, added)),
        notices=tuple(replace(each, words=final(each.words)) for each in draft.notices if _kept(each.words, added)),
        photos=added.photos,
        changed=tuple(final(words) for words in every if words.key in added.words),
    )


def award_parts(text: str) -> tuple[str, str, str]:
    """The title, winner and figure in an award's words."""
    title, _, rest = text.partition("\n")
    winner, _, figure = rest.partition("\n")
    return title, winner, figure


def _kept(words: Words, added: Written) -> bool:
    return added.words.get(words.key) != ""


def _reworded(award: Award, text: str) -> Award:
    if text == award.words.text:
        return award
    title, winner, figure = award_parts(text)
    return replace(award, title=title, winner=winner, figure=figure, key=award.words.key)
