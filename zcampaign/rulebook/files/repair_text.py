"""Reads a rules pack or a scenario file, undoing what editors, mail and chat do to its punctuation.

Nothing inside quotes is changed, and valid TOML or JSON means the same afterwards.
"""

import re
from pathlib import Path

from zcampaign.errors import Refusal
from zcampaign.reading import decode_text, read_file

DASHES = "‐‑‒–—−"
INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"

_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"SQLite format")
# A quote ends a text only where the syntax goes on, so 6” and Bob’s can stand inside one.
_GOES_ON = r"(?=[^\S\n]*+(?:[,:=\#\]}]|$))"
_PIECE = re.compile(
    rf"""
      (?P<kept> \"{{3}} (?:\\.|[^\\])*? \"{{3,5}} | '{{3}} .*? '{{3,5}}
        | "(?:\\[^\n]|[^"\\\n])*+" | '[^'\n]*+' | \#[^\n]*+ )
    | (?P<long_quote> [“”]{{3}} (?P<lines>.*?) (?:[“”]{{3}}|\Z) )
    | (?P<quote> [“”„"] (?P<words> (?:\\[^\n] | “[^“”"\n,]*+” | (?![“”"]{_GOES_ON})[^\n])*+ ) (?P<end>[“”"])? )
    | (?P<single_quote> [‘’] (?P<literal> (?:(?![’']{_GOES_ON})[^\n])*+ ) (?P<single_end>[’'])? )
    | (?P<fence> ^[^\S\n]*+ (?:```|~~~) [`~]*+ \w*+ | ```[^\S\n]*+$ )
    | (?P<truth> (?P<before>[=:]) [^\S\n]*+ (?P<word>(?i:true|false)) \b )
    | (?P<last_comma> ,(?=\s*+[\]}}]) )
    | (?P<line_comma> ,(?=[^\S\n]*+(?:\#|$)) )
    | (?P<opening> [\[{{] ) | (?P<closing> [\]}}] )
    | (?P<space> [^\S\n\t\ ] ) | (?P<dash> [{DASHES}] ) | (?P<invisible> [{INVISIBLE}] )
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
_REPLACED = {"fence": "", "last_comma": "", "invisible": "", "space": " ", "dash": "-"}
_SHOWN = 60


def read_repaired(path: Path, what: str) -> tuple[str, str]:
    """The text of a file that should be `what`, and a remark for the user if any letter in it may be wrong."""
    data = read_file(path)
    text, assumed = ("", "") if data.startswith(_DOCUMENTS) else decode_text(data, path.name)
    # Trailing NULs are padding. NULs inside a line are left by a crash, and are refused below.
    text = re.sub(r"\n\0++\Z|[\0\x1a]\Z", "\n", re.sub(r"\r\r\n|\r\n?", "\n", text))
    if data.startswith(_DOCUMENTS) or "\0" in text:
        raise Refusal(f"{path.name} is not {what}, or is not saved as plain text. Save it as UTF-8 text.")
    remark = f"{path.name} was read as {assumed}. If a letter looks wrong, save the file as UTF-8 and load it again."
    return _plain_punctuation(_unquoted_mail(text)), remark if assumed else ""


def quoted_line(text: str, number: int) -> str:
    """For a message. Lines count from 1."""
    line = "".join(filter(str.isprintable, text.split("\n")[number - 1].strip()[: _SHOWN + 1]))
    return f"“{line[:_SHOWN]}…”" if len(line) > _SHOWN else f"“{line}”"


def _unquoted_mail(text: str) -> str:
    """A reply puts > before every line."""
    if all(line.startswith(">") for line in text.split("\n") if line.strip()):
        return re.sub(r"(?m)^(?:> ?)+", "", text)
    return text


def _plain_punctuation(text: str) -> str:
    """It adds and removes no line, so that errors give the right line number."""
    depth = 0

    def plain(piece: re.Match[str]) -> str:
        nonlocal depth
        match piece.lastgroup:
            case "opening":
                depth += 1
            case "closing":
                depth -= 1
            case "line_comma" if depth == 0:
                return ""
            case "long_quote" if piece.end("lines") < piece.end():
                return f'"""{piece["lines"]}"""'
            case "quote" if piece["end"]:
                escaped = re.sub(r'(\\.)|"', lambda found: found[1] or '\\"', piece["words"])
                return f'"{escaped}"'
            case "single_quote" if piece["single_end"]:
                return f"'{piece['literal']}'"
            case "truth":
                return f"{piece['before']} {piece['word'].lower()}"
        return _REPLACED.get(piece.lastgroup or "", piece[0])

    return _PIECE.sub(plain, text)
