"""What a plug-in can add to the app's own sheets."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from zcampaign.art.badges import Badge
from zcampaign.art.portraits import Portrait
from zcampaign.engine import sockets
from zcampaign.reports.rules.scenarios import Outline
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.pages import Section
from zcampaign.sheets.parts.text import Content


class FormPart(NamedTuple):
    title: str
    remark: str
    text: Content


class FormExtras(NamedTuple):
    """For the after-action form."""

    game: Outline | None = None  # in place of today's scenario
    unknown_game: bool = False  # it will have objectives, but nobody knows which
    counts_experience: bool = False  # so it is not written down
    before_story: tuple[FormPart, ...] = ()
    last: tuple[FormPart, ...] = ()


class Honour(NamedTuple):
    title: str
    badge: Badge
    picture: Portrait | Badge
    holder: str
    gang: str  # a ganger's
    why: str


class BookExtras(NamedTuple):
    """For the yearbook."""

    story: str = ""  # its name
    pages: tuple[Section, ...] = ()  # before the gazettes
    epilogues: Mapping[int, str] = {}  # by gang's id
    verdict: str = ""  # who won
    reason: str = ""
    honours: tuple[Honour, ...] = ()


class Paper(NamedTuple):
    reference: Callable[[Source], list[Section]]  # more pages for the reference
    after_action: Callable[[Source], FormExtras]
    yearbook: Callable[[Source], BookExtras]


def reference_pages(source: Source) -> list[Section]:
    return [section for paper in sockets.papers(source.state) for section in paper.reference(source)]


def book_extras(source: Source) -> BookExtras:
    return next((paper.yearbook(source) for paper in sockets.papers(source.state)), BookExtras())


def form_extras(source: Source) -> FormExtras:
    return next((paper.after_action(source) for paper in sockets.papers(source.state)), FormExtras())
