"""The colours of loot counters and of gangs."""

INK, WHITE = "#15181b", "#ffffff"

# By the names that rules packs use.
COUNTERS = {
    "white": "#d8d4c8",
    "green": "#4f9a3a",
    "red": "#dd5226",
    "yellow": "#e6b52e",
    "grey": "#76849a",
    "blue": "#3d86cc",
    "pink": "#c8428c",
    "orange": "#f59a3c",
    "purple": "#8d62d0",
    "brown": "#9a6b43",
}

# Chosen to stay apart for colour-blind players, the first four most of all. A campaign saves the place in this list.
GANGS = {
    "Sky": "#9dc1ff",
    "Orange": "#ff8d55",
    "Violet": "#995cc7",
    "Mint": "#4ae5b3",
    "Pink": "#d28fbc",
    "Yellow": "#e6d53c",
    "Green": "#4da180",
    "Blue": "#486ef7",
    "Red": "#d14757",
    "Olive": "#738b11",
}
ZOMBIE_PACK = "#9cc24a"  # the disc of its marker
_NO_GANG = "#8a94a0"
_DARK = 0.3  # the luminance below which white reads better than ink, and still has a contrast of 3 to 1


def counter(name: str) -> str:
    return COUNTERS.get(name, COUNTERS["white"])


def gang(number: int | None) -> str:
    return _NO_GANG if number is None else list(GANGS.values())[number % len(GANGS)]


def gang_word(number: int) -> str:
    return list(GANGS)[number % len(GANGS)]


def ink_on(colour: str) -> str:
    """For an icon on that colour."""
    red, green, blue = (((part + 0.055) / 1.055) ** 2.4 for part in rgb(colour))
    return WHITE if 0.2126 * red + 0.7152 * green + 0.0722 * blue < _DARK else INK


def rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def tint(colour: str) -> tuple[float, float, float]:
    """Mixed with white, so that black type can be printed on it."""
    red, green, blue = (0.4 + 0.6 * part for part in rgb(colour))
    return red, green, blue
