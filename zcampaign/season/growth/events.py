"""What happens to a ganger in a season: wounds, treatment and advances, and what may follow their death."""

from zcampaign import words
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.events import GangEvent, MemberEvent
from zcampaign.rulebook.milestones import lasting_effect

# Wounds


class Wounded(MemberEvent, frozen=True, tag="wounded"):
    """Its days out or its death follow as events of their own."""

    wound: str
    lasting: bool  # it is new on their card
    medic_id: int | None = None  # who spent a med-pack on the roll
    life_saved: bool = False  # they would have died without it
    spared: bool = False  # they would have died in a larger gang

    def line(self, state: State) -> str:
        wound = state.rules.pack.wounds[self.wound]
        effect = f" ({lasting_effect(wound)})" if self.lasting else ""
        medic = state.get(Member, self.medic_id).name if self.medic_id else ""
        sentences = (
            f"{self.member_name(state)}: {wound.name}{effect}.",
            wound.note,
            medic and (f"{medic} saved their life." if self.life_saved else f"{medic} used a med-pack."),
            "The gang is too small to lose them." if self.spared else "",
        )
        return " ".join(filter(None, sentences))


class Nursed(MemberEvent, frozen=True, tag="nursed"):
    medic_id: int
    days: int  # taken off
    until: int  # the last day missed from now on

    def line(self, state: State) -> str:
        back = "is fit again" if self.until < state.day else f"is back on day {self.until + 1}"
        return f"{self.member_name(state)} {back}, {words.counted(self.days, 'day')} sooner"


class WoundHealed(MemberEvent, frozen=True, tag="wound_healed"):
    wound: str
    medic_id: int

    def line(self, state: State) -> str:
        medic = state.get(Member, self.medic_id).name
        return f"{medic} operates on {self.member_name(state)}: {state.rules.name(self.wound)} is mended"


class MarkEdited(MemberEvent, frozen=True, tag="mark_edited"):
    """The organiser added a lasting wound, or removed a wound or an advance."""

    mark: str
    added: bool

    def line(self, state: State) -> str:
        what = "added" if self.added else "removed"
        return f"{self.member_name(state)}, by hand: {state.rules.name(self.mark)} {what}"


# Advances


class AdvancesRolled(MemberEvent, frozen=True, tag="advances_rolled"):
    advances: tuple[str, ...]  # ids of advances or skills

    def line(self, state: State) -> str:
        return f"{self.member_name(state)} can advance: {' or '.join(map(state.rules.name, self.advances))}"


class Advanced(MemberEvent, frozen=True, tag="advanced"):
    advance: str  # the id of an advance or a skill
    quality: str = ""  # their new one, if it was a step of Quality

    def line(self, state: State) -> str:
        rules = state.rules
        advance = rules.pack.advances.get(self.advance)
        effect = words.dotted(
            f"now {rules.name(self.quality)}" if self.quality else "", lasting_effect(advance) if advance else "a skill"
        )
        return f"{self.member_name(state)} advances: {rules.name(self.advance)}{effect and f' ({effect})'}"


# The risen dead


class Rose(MemberEvent, frozen=True, tag="rose"):
    letter: str  # of the zombie pack

    def line(self, state: State) -> str:
        return f"One of pack {self.letter} is {self.member_name(state)}, once of {self.gang_name(state)}"


class LaidToRest(GangEvent, frozen=True, tag="laid_to_rest"):
    """The gang is the one that did it."""

    member_id: int | None  # who did, if anyone was named
    dead_id: int

    def line(self, state: State) -> str:
        who = state.get(Member, self.member_id).name if self.member_id else self.gang_name(state)
        return f"{state.get(Member, self.dead_id).name} is put to rest by {who}"
