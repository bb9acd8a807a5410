"""A Z-Dayz sheet in words and figures, for the window and the paper alike."""

from msgspec import structs

from zcampaign import words
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.companions.characters.by_hand import Figure
from zcampaign.companions.characters.reports import FigureView, hit_point_view, score_views
from zcampaign.companions.characters.scores import Scores
from zcampaign.companions.z_dayz.character import OPEN, SHEETS, SULKING, WENT_SHORT, Figures, Sheet
from zcampaign.companions.z_dayz.creating import Choices, new_sheet
from zcampaign.companions.z_dayz.editing import markable, settable
from zcampaign.companions.z_dayz.infection import duration, minutes_left
from zcampaign.companions.z_dayz.lists import ID, Lifestyle, Lists, lists_of
from zcampaign.companions.z_dayz.scene import Scene, foe_enemy, played_enemy, scene_of
from zcampaign.dice.notation import parse
from zcampaign.reports.parts import NamedId, Remark, View
from zcampaign.rulebook.rules import Rules


class WeaponView(View, frozen=True):
    id: str
    name: str
    to_hit: str
    damage: str
    sticks: str
    critical: str
    notes: str
    throwable: bool
    in_hand: bool
    away: str  # what is stuck or thrown
    stuck: bool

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
    can_tie: bool
    can_amputate: bool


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
    figures: tuple[FigureView, ...]
    scores: Scores
    score_figures: tuple[FigureView, ...]
    moves: dict[str, int]  # by terrain
    terrain: str
    calories: int
    weapons: tuple[WeaponView, ...]
    bites: tuple[BiteView, ...]
    status: str
    can_use_skill: bool
    marks: dict[str, str]
    settable: dict[str, Figure]


class PartyRow(View, frozen=True):
    name: str
    hit_points: Remark
    needs: str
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
        _figures(worked, scene.terrain),
        worked.scores,
        score_views(worked.scores),
        {terrain: worked.move(terrain) for terrain in worked.lists.terrains},
        scene.terrain,
        worked.calories,
        () if sheet.zed else tuple(_weapon(worked, id) for id in sheet.weapons),
        tuple(_bite(worked, place) for place in sheet.bites),
        _status(worked, scene, member.id),
        not (sheet.zed or worked.armless),
        markable(worked),
        settable(worked),
    )


def zeds_facing(state: State, member_id: int) -> list[ZedView]:
    """The referee's, then those played in the ganger's own gang, and any other that has hold of them."""
    lists, scene = lists_of(state.rules), scene_of(state)
    gang = SHEETS.in_gang(state, state.get(Member, member_id).gang_id, fallen_too=True)
    played = {member.id: sheet for member, sheet in gang if sheet.zed and sheet.hp.now and member.id != member_id}
    played |= {key: SHEETS.of(state, key) for key, hold in scene.holds.items() if key > 0 and hold.victim == member_id}
    enemies = [foe_enemy(lists, key, foe) for key, foe in scene.foes.items()]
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


def party_rows(state: State, gang_id: int) -> list[PartyRow]:
    lists, scene = lists_of(state.rules), scene_of(state)
    rows = []
    for member, sheet in SHEETS.in_gang(state, gang_id):
        worked, health = Figures(lists, sheet), Remark(str(sheet.hp), hit_point_view(sheet.hp).tone)
        rows.append(PartyRow(member.name, health, _needs(worked), _status(worked, scene, member.id)))
    return rows


def patients(state: State, gang_id: int) -> list[NamedId]:
    party = SHEETS.in_gang(state, gang_id)
    return [
        NamedId(m.id, f"{m.name}: {sheet.hp}") for m, sheet in party if not sheet.zed and sheet.hp.now < sheet.hp.most
    ]


def dull_blades(state: State, gang_id: int) -> list[tuple[NamedId, str]]:
    """Each with its owner's id, and then its own."""
    weapons = lists_of(state.rules).weapons
    return [
        (NamedId(member.id, f"{member.name}’s {weapons[id].name}"), id)
        for member, sheet in SHEETS.in_gang(state, gang_id)
        for id, carried in sheet.weapons.items()
        if weapons[id].blade and carried.honed <= 0 and not sheet.zed
    ]


def preview(lists: Lists, choices: Choices) -> dict[str, str]:
    """What the choices come to, before hit points are rolled."""
    dice = parse(lists.numbers.hit_points)
    worked = Figures(lists, sheet := new_sheet(lists, choices, dice.lowest))
    hit_points = f"{sheet.hp.most}–{sheet.hp.most + dice.highest - dice.lowest} HP"
    figures = f"AC {sheet.ac}, or {worked.grab_ac} against grabs", f"move {worked.move(OPEN)} ft"
    return {
        "figures": words.dotted(hit_points, *figures, f"{worked.calories:,} calories a day"),
        "lifestyle": lifestyle_text(worked.lifestyle),
        "skill": worked.skill.text,
        "defence": _weapon(worked, choices.defence).summary,
        "kit": words.capital(", ".join([*(lists.weapons[id].name for id in sheet.weapons), *sheet.kit])),
    }


def lifestyle_text(style: Lifestyle) -> str:
    carries = f"Carries {style.ration_days} days’ rations and {style.cups} cups."
    return f"{style.text} Move {words.signed(style.move)} ft. Sleep heals {style.sleep} HP an hour. {carries}"


def senses(rules: Rules, sheet: Sheet) -> str:
    """Of a character who is played as a Zed."""
    state = "Sulking" if SULKING in sheet.marks else "Slow roam"
    return f"{state}: {rules.pack.companions[ID].articles['playing-as-a-zed'].figures[state]}."


def _needs(worked: Figures) -> str:
    sheet, lists = worked.sheet, worked.lists
    if sheet.zed:
        return f"{lists.unfed.name}: {sheet.zed.unfed} of {lists.unfed.most}"
    return (
        f"Calories {sheet.eaten:,} of {worked.calories:,} · {sheet.rations:,} in the pack\n"
        f"Cups {sheet.drunk} of {lists.numbers.cups} · {sheet.canteen} in the canteen"
    )


def _figures(worked: Figures, terrain: str) -> tuple[FigureView, ...]:
    sheet, lists = worked.sheet, worked.lists
    all_have = (
        hit_point_view(sheet.hp),
        FigureView("ac", "AC", str(sheet.ac), "" if sheet.zed else f"grabs {worked.grab_ac}"),
        FigureView("move", "Move", str(worked.move(terrain)), f"ft, {lists.terrains[terrain].name.split()[0].lower()}"),
    )
    if sheet.zed:
        return all_have
    needs = ("food", "Calories", sheet.eaten, worked.calories), ("water", "Water", sheet.drunk, lists.numbers.cups)
    today = (
        FigureView(key, title, f"{had:,}", f"of {need:,}", "muted" if key in worked.lacks else "good")
        for key, title, had, need in needs
    )
    pack = FigureView("pack", "Pack", f"{sheet.rations:,}", f"cal, {words.counted(sheet.canteen, 'cup')}")
    return *all_have, *today, pack


def _weapon(worked: Figures, id: str) -> WeaponView:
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
        words.dotted("double strike" * (kind.count * kind.strikes == 2), "honed" * (carried.honed > 0)),
        kind.thrown,
        worked.in_hand(id) > 0,
        ", ".join(f"{count} {how}" if kind.count > 1 else how for count, how in away if count),
        carried.stuck > 0,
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
    return BiteView(place, name, bite.minutes, text, bite.tied_for is not None, tie is not None, cut is not None)


def _status(worked: Figures, scene: Scene, member_id: int) -> str:
    sheet = worked.sheet
    names = markable(worked) | {WENT_SHORT: "" if worked.can_heal or sheet.zed else "Went short: cannot heal"}
    return words.dotted(
        ("Destroyed" if sheet.zed else "Down") * (not sheet.hp.now),
        worked.lists.profiles[sheet.zed.profile].name if sheet.zed else "",
        "Grabbed" * any(hold.victim == member_id for hold in scene.holds.values()),
        "Infected" * bool(sheet.bites),
        "" if sheet.iced is None else f"In ice water for {duration(sheet.iced)}",
        *(names.get(mark, "") for mark in sheet.marks),
    )
