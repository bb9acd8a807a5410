"""Lets a console that is not UTF-8 show any message."""

import codecs
import io
import sys

# A “?” in place of a minus sign or a dash would change what a figure says.
_PLAIN = {"−": "-", "–": "-", "×": "x", "·": "|", "“": '"', "”": '"', "’": "'", "…": "..."}


def prepare() -> None:
    codecs.register_error("plain", _substitute)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")


def _substitute(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _PLAIN.get(error.object[error.start], "?"), error.start + 1
