"""Photos of the table, for a day's gazette."""

from sqlalchemy import select

from zcampaign import limits
from zcampaign.campaign import attachments
from zcampaign.campaign.models import GazettePhoto
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gazette.write_ups import check_day, check_line


def photos_of(state: State, day: int) -> list[GazettePhoto]:
    return list(state.session.scalars(select(GazettePhoto).filter_by(day=day).order_by(GazettePhoto.id)))


def why_no_more_photos(state: State, day: int) -> str:
    full = len(photos_of(state, check_day(state, day))) >= limits.GAZETTE_PHOTOS
    return f"A day’s gazette can have {limits.GAZETTE_PHOTOS} photos at most. Remove one first." if full else ""


@rule("add_gazette_photo", why_not=why_no_more_photos)
def add_gazette_photo(play: Play, day: int, photo: bytes) -> str:
    """The photo is as `photos.shrink_photo` gives it."""
    hash = attachments.keep(play.session, photo)
    play.add(GazettePhoto(day=day, photo=hash, caption=""))
    play.note(f"Gazette of day {day}: photo added")
    return "photo for the gazette"


@rule("caption_gazette_photo")
def caption_gazette_photo(play: Play, photo_id: int, caption: str) -> str:
    photo, caption = play.get(GazettePhoto, photo_id), check_line(caption, "A caption", limits.CAPTION)
    if caption != photo.caption:
        photo.caption = caption
        play.note(f"Gazette of day {photo.day}: caption {'written' if caption else 'removed'}")
    return "caption in the gazette"


@rule("remove_gazette_photo")
def remove_gazette_photo(play: Play, photo_id: int) -> str:
    photo = play.get(GazettePhoto, photo_id)
    play.note(f"Gazette of day {photo.day}: photo removed")
    play.session.delete(photo)
    return "removing a photo from the gazette"
