"""The shape of a story, whether it ships or a club wrote it. docs/stories.md explains each key."""

from typing import Annotated, Literal

from msgspec import Meta

from zcampaign import limits
from zcampaign.rulebook.locals import Mood
from zcampaign.rulebook.pack import Entry, Gain, Name
from zcampaign.rulebook.scenario import Draft
from zcampaign.season.road_events.shapes import Effects

FORMAT = 1
CLUES = 5

Prose = Annotated[str, Meta(min_length=1, max_length=limits.STORY_TEXT)]
Label = Annotated[str, Meta(min_length=1, max_length=limits.STORY_LABEL)]
Count = Annotated[int, Meta(ge=0, le=99)]
Threat = Annotated[int, Meta(ge=1, le=3)]
Lines = Annotated[tuple[Prose, ...], Meta(max_length=limits.GANGS)]

ChangeKind = Literal["open", "secure", "mood", "cache", "turns", "wave", "seats", "reword", "objective"]
# The keys that each kind needs. It can have no others.
CHANGE_KEYS: dict[ChangeKind, tuple[str, ...]] = {
    "open": ("building",),
    "secure": ("building",),
    "mood": ("mood",),
    "cache": ("building", "gains"),
    "turns": ("amount",),
    "wave": ("amount",),
    "seats": ("amount",),
    "reword": ("objective", "text"),
    "objective": ("objective",),
}


class Change(Entry, frozen=True):
    """What a clue or an advantage does to the finale."""

    kind: ChangeKind
    building: str = ""  # by name
    mood: Mood | None = None
    gains: tuple[Gain, ...] = ()
    amount: Annotated[int, Meta(ge=-99, le=99)] = 0  # turns, seats for each gang, or the turn of a wave
    objective: str = ""  # by id
    text: str = ""


Changes = Annotated[tuple[Change, ...], Meta(min_length=1, max_length=4)]


class About(Entry, frozen=True):
    """All that can be shown before the story is played."""

    name: Label
    blurb: Prose
    destination: Label  # the last stop's name on the map
    plays_as: Name = ""  # what kind of game the finale is
    icon: str = "flag-checkered"
    format: int = FORMAT


class Chapter(Entry, frozen=True):
    title: Label
    text: Prose
    effects: Effects = ()


class Clue(Entry, frozen=True):
    id: Label
    place: Label  # the stop's name on the map
    pitch: Name  # for its card, when the convoy votes
    scenario: Draft  # its first objective wins the clue
    name: Label  # from here on, all is secret until the clue is found
    text: Prose
    changes: Changes
    icon: str = "key-variant"
    threat: Threat = 2


class Goal(Entry, frozen=True):
    """An objective of the finale, which the convoy meets or fails together."""

    id: Label
    name: Label
    text: Name
    by: Literal["one", "half"] = "one"  # how many of the gangs must tick it
    seats: Count = 0  # won for each gang of the convoy
    hidden: bool = False  # until a change adds it


class Finale(Entry, frozen=True):
    scenario: Draft
    objectives: Annotated[tuple[Goal, ...], Meta(min_length=1, max_length=limits.OBJECTIVES)]
    turns: Annotated[int, Meta(ge=1, le=99)]
    threat: Threat = 3
    waves: Annotated[tuple[Count, ...], Meta(max_length=20)] = ()  # the turns at whose end one comes
    gangs_to_a_pack: Annotated[int, Meta(ge=1, le=limits.GANGS)] = 2  # in a wave
    seats: Count = 0  # for each gang; 0 when there is room for everyone


class Advantage(Entry, frozen=True):
    id: Label
    name: Label
    text: Name
    item: str
    share: Annotated[int, Meta(ge=1, le=99)]  # it takes as many shares as there are gangs
    changes: Changes


class Ending(Entry, frozen=True):
    """The first whose needs are all met is the one that is told."""

    id: Label
    name: Label
    text: Prose
    won: bool
    met: tuple[str, ...] = ()  # the ids of objectives
    clues: Annotated[int, Meta(ge=0, le=CLUES)] = 0
    advantages: Count = 0
    all_seated: bool = False
    epilogues: Lines = ()  # in place of the story's

    @property
    def has_needs(self) -> bool:
        return bool(self.met or self.clues or self.advantages or self.all_seated)


class Epilogues(Entry, frozen=True):
    """What became of a gang that came through. The app adds what its records say."""

    won: Annotated[tuple[Prose, ...], Meta(min_length=1, max_length=limits.GANGS)]
    lost: Annotated[tuple[Prose, ...], Meta(min_length=1, max_length=limits.GANGS)]


class Story(Entry, frozen=True, rename={"about": "story"}):
    about: About
    opening: Chapter
    acts: tuple[Chapter, ...]
    clues: tuple[Clue, ...]
    finale: Finale
    advantages: Annotated[tuple[Advantage, ...], Meta(min_length=1, max_length=6)]
    endings: Annotated[tuple[Ending, ...], Meta(max_length=12)]
    epilogues: Epilogues

    @property
    def chapters(self) -> tuple[Chapter, ...]:
        return self.opening, *self.acts

    def clue(self, id: str) -> Clue:
        return next(each for each in self.clues if each.id == id)

    def advantage(self, id: str) -> Advantage:
        return next(each for each in self.advantages if each.id == id)
