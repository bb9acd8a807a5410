"""A campaign as JSON. The keys are spelt out here, so that a change to a report cannot change the format."""

import msgspec
from sqlalchemy import select

from zcampaign.campaign.models import GazetteEdit, GazettePhoto, WriteUp
from zcampaign.campaign.state import State
from zcampaign.engine import sockets
from zcampaign.exchange.roster_export import gang_views
from zcampaign.play.wrap_up.gazette_line import gazette_lines
from zcampaign.progress import Progress
from zcampaign.reports.gangs.gang import GangView, VehicleView
from zcampaign.reports.gangs.members import KitView, MemberView
from zcampaign.reports.journal import lines
from zcampaign.reports.overview import overview
from zcampaign.reports.table import game
from zcampaign.reports.table.tracker import ZombiePackRow, zombie_pack_rows
from zcampaign.rulebook.rules import FOOD, FUEL, IT, MECH, MED_PACK, Rules

FORMAT = 1
_ALWAYS_IN_STORES = dict.fromkeys((FOOD, FUEL, MECH, IT, MED_PACK), 0)
_DEEDS = (
    *("games", "finds", "zombies", "objectives", "lives_saved"),
    *("doors", "stripped", "lessons_given", "lessons_taken", "injuries"),
)
_MILEAGE = ("days", "fuel", "breakdowns", "repairs", "stranded")

Json = dict[str, object]


def campaign_json(state: State, progress: Progress) -> bytes:
    campaign, turn, levels = overview(state), game.turn_view(state), game.sounds(state)
    sounds = {side.gang_id: levels[side.track_id].level for side in game.sides(state)}
    whole = {
        "format": FORMAT,
        "name": campaign.name,
        "day": campaign.day,
        "turn": turn.turn if turn else None,
        "ended": campaign.ended,
        "gangs": [
            _gang(state.rules, gang, sounds.get(gang.id, 0)) for gang in gang_views(state, progress, retired_too=True)
        ],
        "packs": [_zombie_pack(pack) for pack in zombie_pack_rows(state)],
        "gazette_lines": [
            {"day": day, "gang_id": gang_id, "text": text}
            for (day, gang_id), text in sorted(gazette_lines(state, 1, state.day).items())
        ],
        **_gazette(state),
        "journal": [_line(line) for line in reversed(lines.lines(state))],
        "ledger": [_entry(entry) for entry in reversed(lines.entries(state))],
        **sockets.exported(state),
    }
    return msgspec.json.format(msgspec.json.encode(whole), indent=2) + b"\n"


def _gazette(state: State) -> Json:
    def rows(model: type[WriteUp | GazettePhoto | GazetteEdit], *names: str) -> list[Json]:
        return [_fields(row, *names) for row in state.session.scalars(select(model).order_by(model.day, model.id))]

    return {
        "gazette_write_ups": rows(WriteUp, "day", "gang_id", "text"),
        "gazette_photos": rows(GazettePhoto, "day", "caption"),
        "gazette_edits": rows(GazetteEdit, "day", "key", "text"),
    }


def _gang(rules: Rules, gang: GangView, sound: int) -> Json:
    kit = [*gang.spare, *(piece for member in gang.members for piece in member.kit)]
    pools = dict.fromkeys(filter(None, (rules.items[piece.item].ammo for piece in kit)), 0)
    return {
        **_fields(gang, "id", "name", "player", "notes", "retired", "motto"),
        "emblem": gang.emblem.icon,
        "colour": gang.emblem.colour,
        "members": [_member(member) for member in gang.members],
        "fallen": [_member(member) for member in gang.fallen],
        "stores": _ALWAYS_IN_STORES | pools | {stock.item: stock.amount for stock in gang.stocks},
        "sound": sound,
        "vehicles": [_vehicle(vehicle) for vehicle in gang.vehicles],
        "spare_kit": [_kit(kit) for kit in gang.spare],
    }


def _member(member: MemberView) -> Json:
    return {
        "id": member.id,
        **_fields(member.details, "name", "age", "gender", "quality", "background", "skills", "notes", "experience"),
        "kit": [_kit(kit) for kit in member.kit],
        **_fields(member, "joined_day", "hungry", "down", "injured_days", "fate", "marks"),
        "stencil": member.portrait.stencil.seed,
        "has_photo": member.photo is not None,
        "career": _fields(member.career.deeds, *_DEEDS) | {"counted_since": member.career.since},
        "epitaph": member.career.epitaph or None,
    }


def _kit(kit: KitView) -> Json:
    return _fields(kit, "item", "fitted", "loaded")


def _vehicle(vehicle: VehicleView) -> Json:
    return {
        **_fields(vehicle, "name", "item", "base", "parked", "wreck", "flamethrower", "notes"),
        "has_photo": vehicle.photo is not None,
        "status": vehicle.status.text,
        "career": _fields(vehicle.career.mileage, *_MILEAGE) | {"counted_since": vehicle.career.since},
    }


def _zombie_pack(pack: ZombiePackRow) -> Json:
    return {**_fields(pack, "letter", "count", "heading"), "chasing": pack.chasing or None}


def _line(line: lines.LineView) -> Json:
    return _fields(line, "day", "turn", "gang_id", "text", "dice", "struck")


def _entry(entry: lines.EntryView) -> Json:
    return _fields(entry, "day", "gang_id", "item", "amount", "balance", "cause", "reversed")


def _fields(view: object, *names: str) -> Json:
    return {name: getattr(view, name) for name in names}
