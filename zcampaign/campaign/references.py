"""Which entries of the rules a campaign still refers to, in the present or the past."""

import re
from functools import cache
from typing import Any

from sqlalchemy import JSON, CompoundSelect, String, select, type_coerce, union

from zcampaign.campaign.history import OpenQuestion, SavedEvent
from zcampaign.campaign.models import Base
from zcampaign.campaign.state import State
from zcampaign.campaign.storage.undo.recording import COLUMNS

_QUOTED = re.compile(r'"([\w.-]+)(?=")')
_PLAYERS_OWN = ("name", "player", "notes", "text", "title", "cause", "brief")


def referred_to(state: State, ids: set[str]) -> set[str]:
    """Searches every text and JSON column, so that a new table or a saved call cannot be overlooked.

    A false match does no harm: the entry is then retired instead of removed.
    """
    found: set[str] = set()
    for text in filter(None, state.session.scalars(_all_text())):
        found |= ids & {text, *_QUOTED.findall(text)}
    return found


@cache
def _all_text() -> CompoundSelect[Any]:
    columns = [
        column
        for table in COLUMNS
        for column in Base.metadata.tables[table].columns
        if isinstance(column.type, String | JSON) and column.name not in _PLAYERS_OWN
    ]
    return union(
        select(OpenQuestion.call),
        select(SavedEvent.facts).where(SavedEvent.kind != "table_rolled"),  # such a roll leaves nothing behind
        *(select(type_coerce(column, String)).distinct() for column in columns),
    )
