"""What a plug-in can add to the app's own sheets."""

from collections.abc import Callable
from typing import NamedTuple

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


class Paper(NamedTuple):
    reference: Callable[[Source], list[Section]]  # more pages for the reference
    after_action: Callable[[Source], FormExtras]


def reference_pages(source: Source) -> list[Section]:
    return [section for paper in sockets.papers(source.state) for section in paper.reference(source)]


def form_extras(source: Source) -> FormExtras:
    return next((paper.after_action(source) for paper in sockets.papers(source.state)), FormExtras())
