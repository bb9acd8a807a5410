"""The stated limits, and the checks that hold input to them."""

import unicodedata

from zcampaign.errors import Refusal

GANGS = 50
MEMBERS = 200
NAME = 200
NOTE = 20_000
STOCK = 1_000_000
PIECES = 500  # weapons or vehicles gained in one go: each is a row and a line on the roster
BUILDINGS = 60
CHAPTERS = 20  # in one scenario file
LOOT_KINDS = 8  # in one of a scenario's buildings
LOOT_AMOUNT = 1_000
LOOT_PIECES = 20
LOCALS = 30  # people on the locals' side
ORDERS = 12
TRADES = 4
OBJECTIVES = 6  # in one scenario
TURNS = 999
FEWEST_SEASON_DAYS = 6
SEASON_DAYS = 16
RENOWN = 100  # added or taken by the organiser at once
STORY_BYTES = 1_000_000
STORY_LABEL = 40  # a name or an id in a story file
STORY_TEXT = 1_200
SIMULATED_DAYS = 120
RUNS = 10_000  # of one simulation
CORES = 60  # Windows can wait on no more processes at once
SOUND = 200
KILLS = 9_999  # typed in for one ganger's night
FINDS = 999  # likewise
GAZETTE_LINE = 200
GAZETTE_TITLE = 40
HEADLINE = 160
AWARD = 200  # each of its title, winner and figure
WRITE_UP = 4_000  # and any paragraph that the organiser rewrites
GAZETTE_PHOTOS = 4  # of one day
CAPTION = 200
EPITAPH = 200
ZOMBIE_PACKS = 26  # on the list at once: one for each letter
ZOMBIES = 1_000  # typed in for one pack
FILE_BYTES = 10_000_000
UNPACKED_BYTES = 100_000_000
PHOTO_BYTES = 25_000_000
PHOTO_PIXELS = 65_000_000  # each takes up to 4 bytes while it is read
PHOTO_LENGTH = 65_500  # of a side, in pixels
WEBP_PIXELS = 25_000_000  # its decoder holds several copies
JPEG_BYTES = 100_000_000  # a phone's largest photos are JPEGs, which can be read at an eighth of their size
JPEG_PIXELS = 250_000_000
DICE = 1_000
SIDES = 1_000
TABLE_DEPTH = 20
ROWS = 1_000
HOUSE_RULES = 1_000  # entries that a club has changed or added
NOISES = 8
COLUMNS = 10  # of the club's own, in a grid of profiles
HEADING = 24
FIGURE = 120


def check_name(text: str, what: str, *, needed: bool = True) -> str:
    """The name as it is kept: composed, and without spaces at its ends."""
    name = check_text(text, what, NAME)
    if needed and not name:
        raise Refusal(f"{what} cannot be empty.")
    return name


def check_note(text: str, what: str = "A note") -> str:
    return check_text(text, what, NOTE)


def check_number(number: int, what: str, most: int, least: int = 0) -> int:
    if not least <= number <= most:
        raise Refusal(f"{what} must be from {least:,} to {most:,}, not {number:,}.")
    return number


def check_text(text: str, what: str, most: int) -> str:
    text = unicodedata.normalize("NFC", text).strip()
    if len(text) > most:
        raise Refusal(f"{what} can have {most:,} characters at most; this has {len(text):,}.")
    # SQLite's JSON functions cut text at a NUL, and a lone surrogate cannot be stored at all.
    if any(letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in text):
        raise Refusal(f"{what} holds a character that is not text.")
    return text
