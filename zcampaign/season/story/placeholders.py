"""The words in braces that a story's text can hold. They are looked up in a closed set, and never evaluated."""

import re
from collections.abc import Collection, Mapping

from zcampaign import words
from zcampaign.errors import Refusal

IN_EPILOGUES = ("gang", "survivor")
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


def filled(text: str, values: Mapping[str, str]) -> str:
    """In one pass, so that a name with braces in it stays as it was typed."""
    return _PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), text)


def check_placeholders(text: str, allowed: Collection[str] = ()) -> None:
    for name in _PLACEHOLDER.findall(text):
        if name not in allowed:
            known = words.listed((f"{{{each}}}" for each in allowed), "or")
            advice = f"Use {known}." if allowed else "Only an epilogue can have one."
            raise Refusal(f"“{{{name[:40]}}}” is not a placeholder here. {advice}")
