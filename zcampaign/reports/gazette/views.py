"""A day's gazette, as the window, the paper and the club's page see it. All of it may leave the club."""

from typing import Literal

from zcampaign.art.badges import Badge
from zcampaign.art.portraits import Portrait
from zcampaign.reports.views import View

USUAL_TITLE = "Convoy Gazette"


class Words(View, frozen=True):
    """A piece of wording that the organiser can replace. Its key is saved in campaigns, so it never changes."""

    key: str  # "headline", "lead", "gang-3", "epitaph-12", "road-event", "chapter", "ending" or "honours"
    text: str  # what to show; a blank line parts its paragraphs
    made: str  # the app's own wording, which is the text unless that was replaced

    @property
    def paragraphs(self) -> tuple[str, ...]:
        return tuple(part.strip() for part in self.text.split("\n\n") if part.strip())


class Quote(View, frozen=True):
    gang_id: int
    text: str  # without quotation marks
    source: str  # "Last Orders’ own report"


class GangStory(View, frozen=True):
    gang_id: int
    name: str
    emblem: Badge
    words: Words  # one paragraph, which is whole without the lead
    line: str = ""  # the players' own
    write_up: str = ""  # likewise

    @property
    def in_one_line(self) -> str:
        """Its paragraph and its players' line, for where there is no heading. It is empty if both are."""
        text = " ".join(f"{self.words.text} {self.line and f'“{self.line}”'}".split())
        return text if not text or " ".join(self.name.split()) in text else f"{self.name}: {text}"


class TablePhoto(View, frozen=True):
    photo: str  # an attachment's hash
    caption: str


class Award(View, frozen=True):
    title: str  # "Best haul"
    badge: Badge
    winner: str  # all of them, if they tie
    figure: str  # "11 items"
    key: str = ""  # "award-best-haul"

    @property
    def words(self) -> Words:
        """Its title, winner and figure, a line for each."""
        text = "\n".join((self.title, self.winner, self.figure))
        return Words(self.key or f"award-{self.title}", text, text)


class Lead(View, frozen=True):
    """A story that the organiser can put first. Its key is saved in campaigns."""

    key: str
    headline: str


class Cell(View, frozen=True):
    text: str
    short: bool = False  # to be shown as a warning, which its text gives too


class Standing(View, frozen=True):
    place: int  # gangs that tie share a place
    gang_id: int
    name: str
    emblem: Badge
    score: int  # what they are ranked by
    people: int
    brought_back: str  # "9 food, 2 med-packs", "nothing", "rested"
    food: Cell  # days of it, as that day ended
    fuel: Cell
    moved: int  # places up since the gazette before, or down if negative


class Memorial(View, frozen=True):
    member_id: int
    name: str
    gang: str
    portrait: Portrait
    fate: Literal["dead", "gone"]
    about: str  # "Mechanic, with Last Orders from day 1. Five games."
    epitaph: Words


class Notice(View, frozen=True):
    """A short piece under its own heading."""

    title: str
    badge: Badge
    words: Words


class NextStop(View, frozen=True):
    name: str
    badge: Badge
    summary: str
    chosen: bool = False  # the convoy went there


class RoadStop(View, frozen=True):
    day: int
    label: str  # empty while it is unknown
    icon: str  # likewise
    state: Literal["visited", "here", "unknown", "finale"]


class Gazette(View, frozen=True):
    campaign: str
    day: int
    day_text: str  # "Day 5 of 9", or "Day 5"
    place: str  # the stop or the scenario, "Scavenging", or "On the road"
    headline: Words
    lead: Words  # one to three paragraphs
    portrait: Portrait | None  # of the person whom the lead is about
    badge: Badge  # the emblem of the lead's gang or an icon, for when there is no portrait
    caption: str  # for either
    quote: Quote | None  # one of the gangs' lines, to go with the lead
    gangs: tuple[GangStory, ...]  # every gang on the road that day, in the order of the standings
    awards: tuple[Award, ...]  # up to six, the best first
    score_title: str  # "Renown", or "Items so far" without a season
    standings: tuple[Standing, ...]
    fallen: tuple[Memorial, ...]  # that day's
    photos: tuple[TablePhoto, ...] = ()
    notices: tuple[Notice, ...] = ()  # the story's chapter, the road's event, the ending
    next_title: str = ""  # "Next: tell the organiser your vote"
    next_stops: tuple[NextStop, ...] = ()  # without a season, the next chapter if there is one
    road: tuple[RoadStop, ...] = ()  # one for each day of the season, as it was known that day
    title: str = USUAL_TITLE
    # These two are for editing, and are never printed.
    leads: tuple[Lead, ...] = ()  # the app's own choice is first
    changed: tuple[Words, ...] = ()  # all that was replaced, or left out and so has no text

    @property
    def dateline(self) -> str:
        return f"{self.day_text} · {self.place}"

    @property
    def wordings(self) -> tuple[Words, ...]:
        """All that the organiser can replace."""
        parts: tuple[GangStory | Notice, ...] = (*self.gangs, *self.notices)
        return (self.headline, self.lead, *(each.words for each in parts), *(each.epitaph for each in self.fallen))
