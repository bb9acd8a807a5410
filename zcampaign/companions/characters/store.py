"""Where sheets are kept: under the ganger's id, so that a sheet follows them through a trade and outlasts them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Generic, TypeVar

from zcampaign.campaign.models import Member
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.dice.ask import Ask
from zcampaign.engine.calls import Play
from zcampaign.errors import Refusal
from zcampaign.rulebook import companions

S = TypeVar("S")


@dataclass(frozen=True)
class SavedCharacter(Generic[S]):
    """A ganger and their sheet, for a check or a report to read."""

    state: State
    member: Member
    sheet: S

    @property
    def id(self) -> int:
        return self.member.id

    @property
    def name(self) -> str:
        return self.member.name


@dataclass(frozen=True)
class Character(SavedCharacter[S]):
    """A ganger and their sheet, for a rule to change."""

    state: Play

    @property
    def play(self) -> Play:
        return self.state

    @property
    def ask(self) -> Ask:
        return self.play.ask_of(self.member.gang)

    def note(self, text: str) -> None:
        self.play.note(text, self.member.gang)

    def remind(self, text: str) -> None:
        self.play.remind(text, self.member.gang)


class SheetStore(Generic[S]):
    """All the character sheets of one system. Their shape is a Struct that rules change in place."""

    def __init__(self, companion: str, shape: type[S], lingers: Callable[[S], bool] = lambda _: False) -> None:
        """Someone who `lingers` stays in the party though the roster has them dead, as a body that may rise does."""
        self.companion, self._lingers = companion, lingers
        self.records = RecordStore(f"{companion}.character", shape)

    def of(self, state: State, member_id: int) -> S:
        return self.read(state, member_id).sheet

    def read(self, state: State, member_id: int) -> SavedCharacter[S]:
        companions.check_on(state.rules, self.companion)
        member = state.get(Member, member_id)
        sheet = self.records.get(state, member_id)
        if sheet is None:
            raise Refusal(f"{member.name} has no {self._name} sheet.")
        return SavedCharacter(state, member, sheet)

    def in_gang(self, state: State, gang_id: int, *, fallen_too: bool = False) -> list[tuple[Member, S]]:
        members = state.gang(gang_id).members
        sheets = self.records.among(state, [member.id for member in members])
        found = [(member, sheets[member.id]) for member in members if member.id in sheets]
        return [(member, sheet) for member, sheet in found if fallen_too or self.in_party(member, sheet)]

    def in_party(self, member: Member, sheet: S) -> bool:
        return not member.fate or (member.fate == "dead" and self._lingers(sheet))

    def read_party(self, state: State, gang_id: int) -> list[SavedCharacter[S]]:
        """All of a gang who have a sheet and have not fallen."""
        companions.check_on(state.rules, self.companion)
        party = [SavedCharacter(state, member, sheet) for member, sheet in self.in_gang(state, gang_id)]
        if not party:
            raise Refusal(f"Nobody in {state.gang(gang_id).name} has a {self._name} sheet.")
        return party

    def why_no_new(self, state: State, member_id: int) -> str:
        companions.check_on(state.rules, self.companion)
        member = state.get(Member, member_id)
        return "" if self.records.get(state, member_id) is None else f"{member.name} already has a {self._name} sheet."

    @contextmanager
    def open(self, play: Play, member_id: int) -> Iterator[Character[S]]:
        """What the block does to the sheet is saved at its end."""
        saved = self.read(play, member_id)
        yield Character(play, saved.member, saved.sheet)
        self.records.put(play, member_id, saved.sheet)

    @contextmanager
    def open_party(self, play: Play, gang_id: int) -> Iterator[list[Character[S]]]:
        party = self.read_party(play, gang_id)
        yield [Character(play, saved.member, saved.sheet) for saved in party]
        for saved in party:
            self.records.put(play, saved.id, saved.sheet)

    def tear_up(self, play: Play, member_id: int) -> str:
        """Removes the sheet, and returns the label of the undo step."""
        member = play.get(Member, member_id)
        self.records.remove(play, member_id)
        play.note(f"{member.name}’s {self._name} sheet is torn up", member.gang)
        return f"tearing up {member.name}’s sheet"

    @property
    def _name(self) -> str:
        return companions.available()[self.companion].name
