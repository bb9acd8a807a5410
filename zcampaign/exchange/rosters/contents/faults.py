"""Turning a fault into a question about one cell, so that the rest of the file can still be read."""

from collections.abc import Iterator
from contextlib import contextmanager

from zcampaign.errors import Refusal
from zcampaign.exchange.books.cells import Place
from zcampaign.exchange.rosters.layout.page import Page
from zcampaign.exchange.rosters.text.vocabulary import Unclear


class PastLimit(Refusal):
    """A fault after which no further row is worth reading."""


@contextmanager
def asking(page: Page, place: Place) -> Iterator[None]:
    try:
        yield
    except Unclear as unclear:
        page.ask(place, str(unclear), f'--word "{unclear.text}=MEANING"', unclear.word)
    except PastLimit as fault:
        page.ask(place, str(fault), "")
        raise
    except Refusal as fault:
        page.ask(place, str(fault), page.skip_option(place))
