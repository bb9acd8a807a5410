"""Matching a typed word to a known one."""

import unicodedata
from collections.abc import Collection
from difflib import get_close_matches

from zcampaign import words
from zcampaign.errors import Refusal


def known(typed: str, names: Collection[str], what: str, otherwise: str = "") -> str:
    """The name that was meant, ignoring case. If none is near, the error gives `otherwise`, or lists them all."""
    by_key = {_key(name): name for name in names}
    if typed in names:
        return typed
    if _key(typed) in by_key:
        return by_key[_key(typed)]
    nearest = get_close_matches(_key(typed), by_key, n=1) or [key for key in by_key if _key(typed) in key]
    if nearest:
        otherwise = f"Did you mean “{by_key[nearest[0]]}”?"
    elif names and not otherwise:
        otherwise = f"Choose from {words.listed(names, 'or')}."
    raise Refusal(f"There is no {what} called “{typed}”. {otherwise}".strip())


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip().casefold().replace("’", "'")
