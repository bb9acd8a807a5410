"""Numbers as they are typed: “2x pistol”, “three grenades”, “1,200”, and prices and calibres, which are no count."""

import re
from dataclasses import dataclass
from decimal import Decimal

CALIBRES = frozenset({22, 25, 30, 32, 38, 40, 44, 45, 50, 223, 243, 270, 303, 308, 357, 380, 410, 556, 762})

_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_IN_WORDS = {word: number for number, word in enumerate(_WORDS)} | {"a dozen": 12, "twin": 2, "dual": 2}
_IN_WORDS |= {
    f"{start}teen": number for number, start in enumerate(["thir", "four", "fif", "six", "seven", "eigh", "nine"], 13)
}
_IN_WORDS |= {f"{start}ty": 10 * tens for tens, start in enumerate(["twen", "thir", "for", "fif", "six", "seven"], 2)}
_IN_WORDS |= {f"{article}{word} of": 2 for article in ("a ", "") for word in ("pair", "couple", "brace")}
_SPELT = "|".join(_IN_WORDS)
_DIGITS = r"(?P<count>\d{1,7})"

# “1,200” is taken for thousands, since nothing in a roster has fractions.
_WHOLE = re.compile(
    r"[x×]? ?(\d{1,9}|\d{1,3}(?:[,.'\s]\d{3}){1,2})(?:[.,]00?)? ?(?:xp|x|units?|rations?|rounds?)?", re.I
)
_EXPONENT = re.compile(r"\d(?:[.,]\d{1,15})?e\+0?\d", re.I)  # as a spreadsheet may save a number
_PLAINLY = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"{_DIGITS} ?(?:[x×*]|no\.|pcs\.? |off ) ?(?P<thing>[^\d\s].+)",
        rf"{_DIGITS} ?[x×] (?P<thing>[\d.]+\D.* .+)",  # “2 x 9mm pistol”
        rf"(?P<thing>.+?)(?: x| ?[×*]| ?\( ?[x×]|(?<=[^\Wx]{{3}})x(?=\d$)) ?{_DIGITS}\)?",
        rf"(?P<thing>.+?) ?\({_DIGITS} ?[x×]\)",
    )
]
_PERHAPS = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"(?P<count>\d{{1,7}}|{_SPELT}) (?P<thing>.+)",
        rf"(?P<thing>.+?) ?[(\[](?P<count>\d{{1,7}}|{_SPELT})[)\]]",
        rf"(?P<thing>.+?)(?: ?[:=] ?| [-–] | )(?P<count>\d{{1,7}}|{_SPELT})",
    )
]
_MONEY = r"(?:[£$€] ?\d+(?:\.\d\d)?|\d+ ?(?:pts?|points?|cr|credits?|gc|gp|gold)\.?)"
_CALIBRE = r"(?:\d*\.\d+ ?(?:mm|cal)?|\d+[ -]?(?:mm|cal|calibre|caliber|gauge|ga|bore|g))"
_PRICE = re.compile(rf"^(?:{_CALIBRE}|{_MONEY}) |[ :@–-]*[(\[]?(?<![\w.])(?:{_MONEY}|{_CALIBRE})[)\]]?$", re.I)


@dataclass(frozen=True)
class Counted:
    count: int
    thing: str
    plainly: bool  # a times sign says that it is a count


def whole_number(text: str) -> int | None:
    if found := _WHOLE.fullmatch(text):
        return int(re.sub(r"\D", "", found[1]))
    if _EXPONENT.fullmatch(text) and (number := Decimal(text.replace(",", "."))) == int(number):
        return int(number)
    return _IN_WORDS.get(text.casefold())


def counted(text: str) -> Counted | None:
    for pattern in (*_PLAINLY, *_PERHAPS):
        if found := pattern.fullmatch(text):
            return Counted(whole_number(found["count"]) or 0, found["thing"], pattern in _PLAINLY)
    return None


def without_price(text: str) -> str:
    """Or calibre: “9mm pistol (£20)” is a pistol."""
    return _PRICE.sub("", text)
