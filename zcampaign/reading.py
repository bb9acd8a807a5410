"""Reading a file that a player names: a roster, a rules pack, a scenario or a photo."""

import codecs
import re
from pathlib import Path

from zcampaign import limits
from zcampaign.errors import FileTrouble, Refusal

WINDOWS_1252 = "Windows-1252"
# UTF-32 comes first, since one of its byte order marks starts with one of UTF-16's.
_MARKED = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
    codecs.BOM_UTF8: "UTF-8",
}
# All but ASCII and the punctuation that Windows saves alike in every European language.
_DEPENDS_ON_LANGUAGE = re.compile("[^\x00-\x7f\u00a0‘’“”„«»–—…•]")


def read_file(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        check_size(path, path.stat().st_size, limit)
        if not path.is_file():
            raise FileTrouble(f"{path} is a folder or a device. Name a file instead.")
        return path.read_bytes()
    except OSError as error:
        raise FileTrouble(f"{path} cannot be read: {error.strerror}.") from None


def check_size(path: Path, size: int, limit: int = limits.FILE_BYTES) -> None:
    if size > limit:
        raise Refusal(f"{path.name} is larger than the limit of {limit // 1_000_000} MB.")


def decode_text(
    data: bytes,
    name: str,
    encoding: str = "",
    *,
    advice: str = "Save it as UTF-8 and try again.",
    lenient: bool = False,
) -> tuple[str, str]:
    """The text of the file called `name`, and the encoding that was assumed, if any letter depends on it, or else "".

    A byte order mark names the encoding. Without one it is `encoding`, if given, then UTF-8, then Windows-1252.
    When `lenient`, the five bytes that Windows-1252 lacks show as “�”, so that a player can go on to choose another.
    """
    named = next((each for mark, each in _MARKED.items() if data.startswith(mark)), encoding)
    if named:
        return _decoded(data, name, named, advice), ""
    try:
        return data.decode(), ""
    except UnicodeDecodeError:
        text = data.decode(WINDOWS_1252, "replace") if lenient else _decoded(data, name, WINDOWS_1252, advice)
        return text, WINDOWS_1252 if _DEPENDS_ON_LANGUAGE.search(text) else ""


def _decoded(data: bytes, name: str, encoding: str, advice: str) -> str:
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeError:
        raise Refusal(f"{name} cannot be read as {encoding} text. {advice}") from None
    except (LookupError, ValueError):
        known = "Give --encoding a name such as utf-8, windows-1250 or mac-roman."
        raise Refusal(f"{name} cannot be read as “{encoding}”, which is not an encoding. {known}") from None
