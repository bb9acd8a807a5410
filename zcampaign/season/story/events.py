"""What happens in the story. Each is recorded only once the players may know of it."""

from zcampaign import words
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.events import Event, GangEvent
from zcampaign.season.road_events.record import Change
from zcampaign.season.road_events.wording import describe_changes as describe_effects
from zcampaign.season.story.record import story_of
from zcampaign.season.story.terms import describe_changes


class ChapterTold(Event, frozen=True, tag="story_chapter_told"):
    chapter: int  # 0 for the opening, and then the act
    changes: tuple[Change, ...] = ()

    def line(self, state: State) -> str:
        story = story_of(state)
        chapter = story.chapters[self.chapter]
        head = f"Act {self.chapter}" if self.chapter else story.about.name
        changes = words.dotted(*(chip.text for chip in describe_effects(state, self.changes, len(state.gangs()))))
        return f"{head}: {chapter.title}. {_run_on(chapter.text)}" + (f" ({changes})" if changes else "")


class DetourPaid(GangEvent, frozen=True, tag="story_detour_paid"):
    fuel: int

    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} burn {self.fuel} fuel on the detour"


class ClueFound(Event, frozen=True, tag="story_clue_found"):
    """With no gang, the organiser gave it."""

    clue: str

    def line(self, state: State) -> str:
        story = story_of(state)
        clue, who = story.clue(self.clue), f"{state.gang(self.gang_id).name} find" if self.gang_id else "The convoy has"
        change = describe_changes(state.rules, story.finale, clue.changes)
        return f"{who} a clue: {clue.name}. {clue.text} In the finale: {change}."


class ClueLost(Event, frozen=True, tag="story_clue_lost"):
    """It cancels the ClueFound for the same clue."""

    clue: str

    def line(self, state: State) -> str:
        return f"The clue at {story_of(state).clue(self.clue).place} was not found after all"


class StoresCommitted(GangEvent, frozen=True, tag="story_stores_committed"):
    advantage: str
    item: str
    amount: int

    def line(self, state: State) -> str:
        name = story_of(state).advantage(self.advantage).name
        return f"{self.gang_name(state)} give {state.rules.amount(self.item, self.amount)} for the finale: {name}"


class AdvantageBought(Event, frozen=True, tag="story_advantage_bought"):
    advantage: str

    def line(self, state: State) -> str:
        story = story_of(state)
        advantage = story.advantage(self.advantage)
        return (
            f"Ready for the finale: {advantage.name}. {describe_changes(state.rules, story.finale, advantage.changes)}."
        )


class WaveCame(Event, frozen=True, tag="story_wave_came"):
    packs: int

    def line(self, state: State) -> str:
        return f"A wave comes: {words.counted(self.packs, 'more pack')}"


class TimeRanShort(Event, frozen=True, tag="story_time_ran_short"):
    turns_left: int

    def line(self, state: State) -> str:
        return "This is the last turn" if self.turns_left else "Time is up. Tick what was met, and end the game"


class SeatGivenUp(GangEvent, frozen=True, tag="story_seat_given_up"):
    member_id: int

    def line(self, state: State) -> str:
        return f"{state.get(Member, self.member_id).name} of {self.gang_name(state)} gives up a seat"


class StoryEnded(Event, frozen=True, tag="story_ended"):
    """A later one replaces it."""

    ending: str
    won: bool
    overruled: bool = False
    member_ids: tuple[int, ...] = ()  # of those who came through: the living, less any who had no seat

    def line(self, state: State) -> str:
        ending = next(each for each in story_of(state).endings if each.id == self.ending)
        by = ", by the organiser’s ruling" if self.overruled else ""
        return f"The convoy {'wins' if self.won else 'loses'}{by}: {ending.name}. {_run_on(ending.text)}"


def _run_on(paragraphs: str) -> str:
    return " ".join(paragraphs.split())
