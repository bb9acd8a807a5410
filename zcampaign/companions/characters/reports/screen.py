"""The whole Characters screen: a gang's people, and one sheet, the party's page or the fight's."""

from collections.abc import Callable
from typing import Any, NamedTuple

from zcampaign import words
from zcampaign.art.portraits import Portrait
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.companions.characters.reports import fight
from zcampaign.companions.characters.reports.views import GAP, Entered, Sheet, Text, button, card, row
from zcampaign.companions.characters.store import SheetStore
from zcampaign.engine import plug_ins
from zcampaign.engine.calls import Call, Rule
from zcampaign.engine.offers import Form, Offer, form_offer, offer
from zcampaign.play.gangs.names import told_apart
from zcampaign.reports.gangs.members import portrait
from zcampaign.reports.views import View

PARTY, FIGHT = 0, -1  # in place of a ganger's id
_WHAT_A_SHEET_IS = "A sheet is for role-play nights. It is kept beside the roster, and stays with them in any gang."


class System(NamedTuple):
    """What a role-play system puts in the `role_play` socket."""

    sheets: SheetStore[Any]
    summary: Callable[[State, Any], str]  # of a sheet, in a few words for the list
    make: Rule[...]
    making_form: Callable[..., Form]
    roll: Rule[[int]]  # gives a ganger a random sheet
    tear_up: Rule[[int]]
    sheet: Callable[[State, int, str | None, Entered], Sheet]  # given a ganger, and a page or None for them all
    party: Callable[[State, int, Entered], Sheet]  # given a gang in which someone living has a sheet
    fight: fight.FightReports


class Place(View, frozen=True):
    """What the player has asked to see."""

    gang_id: int = 0
    system: str = ""
    member_id: int | None = None  # or PARTY or FIGHT; None for the gang's first


class Ganger(View, frozen=True):
    id: int  # or PARTY or FIGHT
    name: str
    detail: str
    portrait: Portrait | None = None
    icon: str = "account-group"  # in place of a portrait


class CharactersView(View, frozen=True):
    place: Place  # what is showing, which follows a ganger who has been traded
    systems: tuple[tuple[str, str], ...]  # each id with its name
    title: str
    subtitle: str
    party: Ganger
    fight: Ganger
    gangers: tuple[Ganger, ...]
    sheet: Sheet
    tear_up: Offer | None


def systems(state: State) -> dict[str, System]:
    """Those that are on, by companion."""
    on = plug_ins.plugged_in(state.rules, plug_ins.LIBRARY)
    return {id: each.role_play() for id, each in on.items() if each.role_play}


def characters_view(state: State, wanted: Place, page: str | None, entered: Entered) -> CharactersView:
    """`page` is the one page of a sheet to fill in, or None for them all. One that it lacks means its first."""
    on = systems(state)
    names = {id: state.rules.pack.companions[id].about.name for id in on}
    id = wanted.system if wanted.system in on else next(iter(on))
    system, picked = on[id], state.session.get(Member, wanted.member_id) if (wanted.member_id or 0) > 0 else None
    gang = picked.gang if picked else state.gang(wanted.gang_id)
    sheets = {member.id: sheet for member, sheet in system.sheets.in_gang(state, gang.id, fallen_too=True)}
    members = sorted((m for m in gang.members if not m.fate or m.id in sheets), key=lambda m: bool(m.fate))
    gangers = {
        m.id: Ganger(m.id, told_apart(m), _detail(state, system, m, sheets.get(m.id)), portrait(m)) for m in members
    }
    in_party = sum(m.id in sheets and system.sheets.in_party(m, sheets[m.id]) for m in members)
    first = None if wanted.member_id in (PARTY, FIGHT) else next(iter(gangers.values()), None)
    ganger, tear_up = gangers.get(wanted.member_id or PARTY, first), None
    if fighting := wanted.member_id == FIGHT:
        sheet = fight.fight_page(state, system.fight, gang.id, entered)
    elif not ganger:
        nobody = f"Nobody here has a {names[id]} sheet yet. Pick a ganger on the left to give them one."
        sheet = system.party(state, gang.id, entered) if in_party else Sheet(body=(card(Text(nobody)),))
    elif ganger.id in sheets:
        sheet = system.sheet(state, ganger.id, page, entered)
        tear_up = offer(state, f"Tear up {ganger.name}’s", Call(system.tear_up, ganger.id))
    else:
        sheet = _ways_to_make(state, system, names[id], ganger)
    return CharactersView(
        Place(gang.id, id, ganger.id if ganger else wanted.member_id),
        tuple(names.items()),
        ganger.name if ganger else gang.name,
        words.dotted(
            ganger.detail if ganger else "The fight" if fighting else "The party", names[id] if len(names) == 1 else ""
        ),
        Ganger(PARTY, "The party", words.counted(in_party, "character")),
        Ganger(FIGHT, "The fight", fight.summary(state, system.fight.rules), icon="sword-cross"),
        tuple(gangers.values()),
        sheet,
        tear_up,
    )


def _detail(state: State, system: System, member: Member, sheet: object) -> str:
    return words.dotted("Fallen" if member.fate else "", system.summary(state, sheet)) if sheet else "No sheet"


def _ways_to_make(state: State, system: System, name: str, ganger: Ganger) -> Sheet:
    make = form_offer(state, "Make a character…", system.make, system.making_form, member_id=ganger.id)
    roll = offer(state, "Roll a random one", Call(system.roll, ganger.id))
    title, about = Text(f"{ganger.name} has no sheet for {name}", "name"), Text(_WHAT_A_SHEET_IS, tone="muted")
    return Sheet(body=(card(title, about, row(button(make, "primary"), button(roll, "large"), GAP)),))
