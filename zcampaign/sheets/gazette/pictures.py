"""The way in to the pictures: each is read, laid out as a one-page PDF, and only then turned into pixels."""

from zcampaign import words
from zcampaign.art import colours
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.progress import unheard
from zcampaign.sheets.gazette import day_picture, phone, roster_picture, stories
from zcampaign.sheets.gazette.days import chosen_gazette
from zcampaign.sheets.order import Order, Source
from zcampaign.sheets.printing import Pdf


def day_pdf(file: CampaignFile, day: int | None) -> Pdf:
    with file.reading() as state:
        gazette = chosen_gazette(state, day)
        photos = Source(state, Order(), unheard).photos_by_hash(stories.photo_hashes(gazette))
    return phone.as_pdf(day_picture.column(gazette, photos), colours.INK)


def roster_pdf(file: CampaignFile, gang_id: int) -> Pdf:
    with file.reading() as state:
        source = Source(state, Order(gang_ids=(gang_id,)), unheard)
        (gang,) = source.gangs
        photos, dateline = source.photos(gang.members), words.dotted(state.campaign.name, f"Day {state.day}")
    return phone.as_pdf(roster_picture.column(source.rules, gang, photos, dateline), gang.emblem.colour)
