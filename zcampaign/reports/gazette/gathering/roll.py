"""Who was who on each day. Everyone has the name that they have now."""

from collections import defaultdict
from functools import cached_property

from sqlalchemy import select

from zcampaign.art import colours
from zcampaign.art.badges import Badge, emblem
from zcampaign.art.portraits import Portrait
from zcampaign.campaign.models import Gang, Member, Transfer, Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine.events import happened
from zcampaign.play.gangs import looks
from zcampaign.play.gangs.events import GangBroughtBack, GangRetired, VehicleAbandoned
from zcampaign.reports.gazette.facts import Fact
from zcampaign.reports.gazette.phrases import possessive

_GANGS = select(Gang.id, Gang.name, Gang.emblem, Gang.colour, Gang.joined_day).order_by(Gang.id)
_MEMBERS = select(
    *(Member.id, Member.gang_id, Member.name, Member.gender, Member.background),
    *(Member.joined_day, Member.fate, Member.fate_day, Member.down_day),
).order_by(Member.id)
_TRANSFERS = select(Transfer.member_id, Transfer.day, Transfer.giver_id).order_by(Transfer.id)
_VEHICLES = select(Vehicle.id, Vehicle.name, Vehicle.item)
_PRONOUNS = {"male": ("he", "him", "his"), "female": ("she", "her", "her")}


class Roll:
    def __init__(self, state: State) -> None:
        self.state = state
        self._run = state.session.connection().execute
        self.gangs = {row.id: row for row in self._run(_GANGS)}
        self.members = {row.id: row for row in self._run(_MEMBERS)}
        self._moves: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for member_id, day, giver_id in self._run(_TRANSFERS):
            self._moves[member_id].append((day, giver_id))
        # For each gang, the days on which it retired and came back, turn about. A return that day is a correction.
        self.comings_and_goings: dict[int, list[int]] = defaultdict(list)
        for day, _, event in happened(state, GangRetired, GangBroughtBack):
            days = self.comings_and_goings[event.gang_id]
            if isinstance(event, GangRetired) == bool(len(days) % 2):
                continue
            if days[-1:] == [day]:
                days.pop()
            else:
                days.append(day)

    def is_over(self, day: int) -> bool:
        return day < self.state.day or self.state.campaign.ended

    def on_the_road(self, day: int) -> list[int]:
        """A gang is still there on the day that it retires."""
        return [id for id, gang in self.gangs.items() if gang.joined_day <= day and not self._is_away(id, day)]

    def _is_away(self, gang_id: int, day: int) -> bool:
        days = self.comings_and_goings.get(gang_id, ())
        return bool(sum(when <= day if at % 2 else when < day for at, when in enumerate(days)) % 2)

    def gang_name(self, gang_id: int) -> str:
        return str(self.gangs[gang_id].name)

    def name(self, member_id: int) -> str:
        return str(self.members[member_id].name)

    def emblem(self, gang_id: int) -> Badge:
        return emblem(self.gangs[gang_id].emblem, self.gangs[gang_id].colour)

    def gang_of(self, member_id: int, day: int) -> int:
        """As that day ended."""
        moves = self._moves.get(member_id, ())
        return next((giver for when, giver in moves if when > day), int(self.members[member_id].gang_id))

    def with_gang_since(self, member_id: int) -> int:
        return max((day for day, _ in self._moves.get(member_id, ())), default=int(self.members[member_id].joined_day))

    def is_lost_by(self, member_id: int, day: int) -> bool:
        member = self.members[member_id]
        return bool(member.fate and member.fate_day <= day)

    def backgrounds_of_living(self, day: int) -> dict[int, list[str]]:
        """The background of each, by gang, as that day ended."""
        gangs = defaultdict(list)
        for id, member in self.members.items():
            if member.joined_day <= day and not self.is_lost_by(id, day):
                gangs[self.gang_of(id, day)].append(member.background)
        return gangs

    def portrait(self, member_id: int, day: int) -> Portrait:
        """In the colour that they wore that day."""
        member, lost = self.state.get(Member, member_id), self.is_lost_by(member_id, day)
        colour = colours.gang(None if lost else self.gangs[self.gang_of(member_id, day)].colour)
        return Portrait(looks.stencil_of(member), colour, member.photo, looks.frame_of(member), lost)

    @cached_property
    def vehicles(self) -> dict[int, tuple[str, str]]:
        """The name and the kind of each, abandoned ones too."""
        gone = {event.vehicle_id: (event.name, event.item) for _, _, event in happened(self.state, VehicleAbandoned)}
        return gone | {id: (name, item) for id, name, item in self._run(_VEHICLES)}

    def blanks(self, fact: Fact) -> dict[str, str]:
        """The fact's own, with those of its gang and its person."""
        blanks = dict(fact.blanks)
        if fact.gang_id:
            gang = self.gang_name(fact.gang_id)
            blanks.update(gang=gang, gangs=possessive(gang))
        if fact.member_id:
            member = self.members[fact.member_id]
            he, him, his = _PRONOUNS.get(member.gender, ("they", "them", "their"))
            blanks.update(name=member.name, names=possessive(member.name), he=he, him=him, his=his)
        return blanks
