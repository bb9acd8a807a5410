"""A Z-Dayz sheet in words and figures, for the window and the paper alike."""

from msgspec import structs

from zcampaign import words
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.companions.characters.scores import Scores
from zcampaign.companions.z_dayz.character import SHEETS, WENT_SHORT, Figures, Sheet
from zcampaign.companions.z_dayz.editing import markable
from zcampaign.companions.z_dayz.infection import duration, minutes_left
from zcampaign.companions.z_dayz.lists import Fare, Lifestyle, lists_of
from zcampaign.companions.z_dayz.scene import Scene, foe_enemy, played_enemy, scene_of
from zcampaign.dice.notation import parse
from zcampaign.reports.views import View


class WeaponView(View, frozen=True):
    id: str
    name: str
    to_hit: str
    damage: str
    sticks: str
    critical: str
    notes: str
    throwable: bool
    away: str  # what is stuck or thrown

    @property
    def summary(self) -> str:
        ranges = self.sticks and f"sticks {self.sticks}", self.critical and f"critical {self.critical}"
        return words.dotted(f"{self.to_hit} to hit", f"{self.damage} damage", *ranges, self.notes)


class BiteView(View, frozen=True):
    place: str
    name: str
    minutes: int
    text: str
    tied: bool


class ZedView(View, frozen=True):
    key: int
    name: str
    hp: int
    text: str
    holds_them: bool
    verb: str  # of its next attack on them


class CharacterView(View, frozen=True):
    id: int
    gang_id: int
    name: str
    sheet: Sheet
    scores: Scores
    grab_ac: int
    moves: dict[str, int]  # by terrain
    calories: int
    weapons: tuple[WeaponView, ...]
    bites: tuple[BiteView, ...]
    status: str


def summary(state: State, sheet: Sheet) -> str:
    lists = lists_of(state.rules)
    kind = lists.profiles[sheet.zed.profile] if sheet.zed else lists.skills[sheet.skill]
    return words.dotted(f"{sheet.hp.now}/{sheet.hp.most} HP", "infected" if sheet.bites else kind.name)


def character_view(state: State, member_id: int) -> CharacterView:
    member, sheet, scene = state.get(Member, member_id), SHEETS.of(state, member_id), scene_of(state)
    worked = Figures(lists_of(state.rules), sheet)
    return CharacterView(
        member.id,
        member.gang_id,
        member.name,
        sheet,
        worked.scores,
        worked.grab_ac,
        {terrain: worked.move(terrain) for terrain in worked.lists.terrains},
        worked.calories,
        () if sheet.zed else tuple(weapon_view(worked, id) for id in sheet.weapons),
        tuple(_bite(worked, place) for place in sheet.bites),
        status(worked, scene, member),
    )


def zeds_facing(state: State, member_id: int) -> list[ZedView]:
    """The referee's, then those played in the ganger's own gang, and any other that has hold of them."""
    lists, scene = lists_of(state.rules), scene_of(state)
    gang = SHEETS.in_gang(state, state.get(Member, member_id).gang_id, fallen_too=True)
    played = {member.id: sheet for member, sheet in gang if sheet.zed and sheet.hp.now and member.id != member_id}
    played |= {key: SHEETS.of(state, key) for key, hold in scene.holds.items() if key > 0 and hold.victim == member_id}
    enemies = [foe_enemy(lists, key, foe) for key, foe in scene.creatures.items()]
    enemies += [played_enemy(lists, id, state.get(Member, id).name, sheet) for id, sheet in played.items()]
    views = []
    for enemy in enemies:
        hold = scene.holds.get(enemy.key)
        mine = bool(hold and hold.victim == member_id)
        held = "" if not hold else f"holds: {hold.contact}" if mine else f"holds {state.get(Member, hold.victim).name}"
        verb = "bites" if mine else "grabs" if enemy.profile.grabs else "strikes"
        text = words.dotted(f"{enemy.hp.now} HP", held or f"AC {enemy.ac}")
        views.append(ZedView(enemy.key, enemy.name, enemy.hp.now, text, mine, verb))
    return views


def fare_label(fare: Fare) -> str:
    calories, risk = (
        f"{fare.calories:,} calories" if fare.calories else "",
        f"{fare.risk}% illness" if fare.risk else "",
    )
    about = words.dotted(calories, risk)
    return f"{words.capital(fare.name)} ({about})" if about else words.capital(fare.name)


def lifestyle_text(style: Lifestyle) -> str:
    carries = f"Carries {style.ration_days} days’ rations and {style.cups} cups."
    return f"{style.text} Move {words.signed(style.move)} ft. Sleep heals {style.sleep} HP an hour. {carries}"


def weapon_view(worked: Figures, id: str) -> WeaponView:
    kind, carried, strength = worked.lists.weapons[id], worked.sheet.weapons[id], worked.modifier("str")
    dice, critical = parse(kind.damage), worked.critical(kind)
    plus = dice.plus + strength + carried.honed
    away = [(carried.stuck, "stuck"), (carried.thrown, "thrown")]
    return WeaponView(
        id,
        words.capital(kind.name),
        words.signed(strength),
        str(structs.replace(dice, plus=plus if dice.sides else max(1, plus))),
        _faces(1, kind.sticks),
        _faces(critical, 20),
        words.dotted("double strike" if kind.count * kind.strikes == 2 else "", "honed" if carried.honed > 0 else ""),
        kind.thrown,
        ", ".join(f"{count} {how}" if kind.count > 1 else how for count, how in away if count),
    )


def _faces(low: int, high: int) -> str:
    return "" if not (low and high) else str(low) if low == high else f"{low}–{high}"


def _bite(worked: Figures, place: str) -> BiteView:
    bite = worked.sheet.bites[place]
    cut = minutes_left(worked, place, "amputation")
    tie = minutes_left(worked, place, "tourniquet") if bite.tied_for is None else None
    text = words.dotted(
        "" if bite.tied_for is None else f"tied for {duration(bite.tied_for)}",
        "" if tie is None else f"{tie} min to tie it",
        "" if cut is None else f"{cut} min to amputate",
    )
    when = f"{duration(bite.minutes)} ago" if bite.minutes else "just now"
    name = f"{words.capital(worked.lists.places[place])}, {when}"
    text = text or "The rest is up to the referee."
    return BiteView(place, name, bite.minutes, text, bite.tied_for is not None)


def status(worked: Figures, scene: Scene, member: Member) -> str:
    sheet, member_id = worked.sheet, member.id
    dead = member.fate == "dead" and not sheet.zed
    names = markable(worked) | {WENT_SHORT: "" if worked.can_heal or sheet.zed else "Went short: cannot heal"}
    return words.dotted(
        "Dead" if dead else "" if sheet.hp.now else "Destroyed" if sheet.zed else "Down",
        worked.lists.profiles[sheet.zed.profile].name if sheet.zed else "",
        "Grabbed" if any(hold.victim == member_id for hold in scene.holds.values()) else "",
        "Infected" if sheet.bites else "",
        "" if sheet.iced is None else f"In ice water for {duration(sheet.iced)}",
        *(names.get(mark, "") for mark in sheet.marks),
    )
