"""Where sheets are kept: under the ganger's id, so that a sheet follows them through a trade and outlasts them."""

from collections.abc import Iterator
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


@dataclass
class Character(Generic[S]):
    """A ganger and their sheet, during one action."""

    play: Play
    member: Member
    sheet: S

    @property
    def name(self) -> str:
        return self.member.name

    @property
    def ask(self) -> Ask:
        return self.play.ask_of(self.member.gang)

    def note(self, text: str) -> None:
        self.play.note(text, self.member.gang)

    def remind(self, text: str) -> None:
        self.play.remind(text, self.member.gang)


class Sheets(Generic[S]):
    """All the character sheets of one system. Their shape is a Struct that rules change in place."""

    def __init__(self, companion: str, shape: type[S]) -> None:
        self.companion = companion
        self.shelf = RecordStore(f"{companion}.character", shape)

    def of(self, state: State, member_id: int) -> S:
        sheet = self.shelf.get(state, member_id)
        if sheet is None:
            raise Refusal(f"{state.get(Member, member_id).name} has no {self._name} sheet.")
        return sheet

    def in_gang(self, state: State, gang_id: int, *, fallen_too: bool = False) -> list[tuple[Member, S]]:
        members = [member for member in state.gang(gang_id).members if fallen_too or not member.fate]
        sheets = self.shelf.among(state, [member.id for member in members])
        return [(member, sheets[member.id]) for member in members if member.id in sheets]

    def newcomer(self, play: Play, member_id: int) -> Member:
        """The ganger, if they can be given a sheet. `shelf.put` then gives it."""
        self._check_on(play)
        member = play.get(Member, member_id)
        if self.shelf.get(play, member_id) is not None:
            raise Refusal(f"{member.name} already has a {self._name} sheet.")
        return member

    @contextmanager
    def open(self, play: Play, member_id: int) -> Iterator[Character[S]]:
        """What the block does to the sheet is saved at its end."""
        self._check_on(play)
        character = Character(play, play.get(Member, member_id), self.of(play, member_id))
        yield character
        self.shelf.put(play, member_id, character.sheet)

    @contextmanager
    def open_party(self, play: Play, gang_id: int) -> Iterator[list[Character[S]]]:
        """As `open`, for all of a gang who have a sheet and have not fallen."""
        self._check_on(play)
        party = [Character(play, member, sheet) for member, sheet in self.in_gang(play, gang_id)]
        if not party:
            raise Refusal(f"Nobody in {play.gang(gang_id).name} has a {self._name} sheet.")
        yield party
        for character in party:
            self.shelf.put(play, character.member.id, character.sheet)

    def tear_up(self, play: Play, member_id: int) -> str:
        """The whole of a system's rule for removing a sheet."""
        self._check_on(play)
        self.of(play, member_id)
        member = play.get(Member, member_id)
        self.shelf.remove(play, member_id)
        play.note(f"{member.name}’s {self._name} sheet is torn up", member.gang)
        return f"tearing up {member.name}’s sheet"

    @property
    def _name(self) -> str:
        return companions.available()[self.companion].name

    def _check_on(self, state: State) -> None:
        companions.check_on(state.rules, self.companion)
