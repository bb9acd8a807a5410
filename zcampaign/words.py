"""Small pieces of wording that the journal, the window and the sheets share."""

from collections.abc import Iterable
from fractions import Fraction


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def modifier(number: int) -> str:
    """Like `signed`, but zero has no sign."""
    return signed(number) if number else "0"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def listed(things: Iterable[str], last: str = "and") -> str:
    *most, final = list(things) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def dotted(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def mean(amount: Fraction) -> str:
    """To two decimals at most, and never rounded down to 0."""
    return "<0.01" if 0 < amount < Fraction(1, 100) else f"{float(amount):.2f}".rstrip("0").rstrip(".")


def percent(chance: Fraction) -> str:
    """Rounded, but never to 0% or 100%."""
    whole = round(chance * 100)
    if whole == 0 < chance:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"
