"""The epitaph that is made for one of the fallen. It claims only what their career shows."""

from zcampaign import words
from zcampaign.campaign.models import Member
from zcampaign.play.careers.deeds import Deeds

# For each deed: its noun, what one of them weighs against the others, and the ways to tell of it.
_DEEDS = {
    "lives_saved": (
        ("life", "lives"),
        12,
        ("Saved {}.", "Carried the med-pack, and saved {} with it.", "Knelt down in the thick of it, and saved {}."),
    ),
    "objectives": (
        ("job",),
        6,
        ("Was given {}, and did the work.", "Saw {} through.", "Got {} done while others argued."),
    ),
    "doors": (
        ("shut door",),
        4,
        ("Opened {}.", "Met {}, and went in anyway.", "Did not take {} for an answer."),
    ),
    "stripped": (("vehicle",), 3, ("Took {} to pieces.", "Stripped {} so that ours would run.")),
    "lessons_given": (("lesson",), 2, ("Gave {}, free of charge.", "Found the patience for {}.")),
    "finds": (
        ("find",),
        2,
        ("Made {}, and shared.", "Looked where others would not, for {}.", "Had a nose for it: {}."),
    ),
    "zombies": (
        ("zombie",),
        1,
        ("Put down {}.", "Left the world {} quieter.", "Settled with {} first.", "Is owed for {}."),
    ),
}
_GAMES = ("Turned out for {}.", "Stood with us in {}.", "Went in with the rest for {}.")
_DAYS = ("Rode with us for {}.", "Had a seat for {}.", "Shared the road for {}.")
_ONE_DAY = ("Came and went in a day.", "We had barely learnt the name.")
# There are enough for the dead that two in one convoy seldom share them.
_LAST_WORDS = {
    "dead": (
        "We drove on.",
        "The seat is still empty.",
        "It is quieter now.",
        "Someone else has the late watch.",
        "We still count one too many at meals.",
        "Nobody has moved the boots.",
        "Off duty.",
        "We kept the mug.",
        "Gone on ahead.",
        "The map still has the thumbprints.",
        "We took the next mile slowly.",
        "Nobody else can fold the tarpaulin.",
        "No more early starts.",
        "We left the headlights on a while.",
        "The rota has not been changed.",
        "It should have been a longer road.",
        "The coat is still on its hook.",
        "We sounded the horn, and never mind the noise.",
        "Excused all further duties.",
        "The kettle does one cup too many.",
        "We marked the place on the atlas.",
        "Not forgotten at this end.",
        "Nobody felt like the radio.",
    ),
    "gone": (
        "Took another road.",
        "We still check the mirrors.",
        "Left no address.",
        "May be doing fine.",
        "Owes us a postcard.",
    ),
}


def epitaph(member: Member, deeds: Deeds, *, whole: bool) -> str:
    """Theirs stays the same while their career does. One that is not `whole` is not summed up by a partial count."""
    assert member.fate and member.fate_day
    if member.epitaph:
        return member.epitaph
    last_words = _LAST_WORDS[member.fate]
    return f"{_remembered_for(member, deeds, whole)} {last_words[member.id % len(last_words)]}"


def _remembered_for(member: Member, deeds: Deeds, whole: bool) -> str:
    days = (member.fate_day or 0) - member.joined_day + 1
    known = [name for name in _DEEDS if getattr(deeds, name) and (whole or name in ("finds", "lessons_given"))]
    ways: tuple[str, ...]
    if known:
        best = max(known, key=lambda name: getattr(deeds, name) * _DEEDS[name][1])
        noun, _, ways = _DEEDS[best]
        amount = words.counted(getattr(deeds, best), *noun)
    elif deeds.games > 1:
        ways, amount = _GAMES, words.counted(deeds.games, "game")
    else:
        ways, amount = _DAYS if days > 1 else _ONE_DAY, words.counted(days, "day")
    return ways[member.id % len(ways)].format(amount)
