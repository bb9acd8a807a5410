"""A survivor's printed sheet, filled or blank."""

from collections.abc import Iterator

from zcampaign import words
from zcampaign.companions.characters.paper import fields, figure_boxes, score_boxes, tick_track
from zcampaign.companions.characters.reports.views import Figure
from zcampaign.companions.characters.scores import ABILITIES
from zcampaign.companions.dza.reports import survivor
from zcampaign.companions.dza.survivor.figures import Figures
from zcampaign.companions.dza.survivor.lists import Lists, lists_of
from zcampaign.companions.dza.survivor.record import CONDITIONS
from zcampaign.rulebook.rules import Rules
from zcampaign.sheets.parts.marks import Block, gap, height_of
from zcampaign.sheets.parts.pages import Room
from zcampaign.sheets.parts.tables import PENCIL, Column, Table, beside, shares, together
from zcampaign.sheets.parts.text import Content, Span, bold, heading, lines, quiet, ruled, term, tick

_HEADLINE = ("Hit points", "AC", "Initiative", "Speed", "Hit dice", "Exhaustion")
_WEAPONS = (
    Column("Weapon", 19),
    Column("To hit", 7, "centre"),
    Column("Damage", 17),
    Column("Ammo", 8),
    Column("Notes", 49),
)
_KIT = (Column("Item, usage die, notches", 83), Column("Slots", 17, "centre"))
_KIT_ABREAST, _BLANK_KIT_ROWS = 3, 6
_TIGHT_ROW, _OPEN_ROW = 12.0, 16.0


def flow(rules: Rules, figures: Figures | None, room: Room) -> list[Block]:
    lists, width = lists_of(rules), room.width
    blank = [Figure(title, "") for title in _HEADLINE]
    blocks = fields(_identity(figures), width) + score_boxes(figures.sheet.scores if figures else None, width)
    blocks += figure_boxes(survivor.headline(figures) if figures else blank, width)
    widths = shares(width, 42, 58)
    blocks += beside([_skills(lists, figures, widths[0]), list(_condition(lists, figures, widths[1]))], widths)
    weapons = survivor.weapons(figures) if figures else ()
    rows: list[list[Content]] = [[bold(w.name), w.to_hit, w.damage, w.ammo, quiet(w.about)] for w in weapons]
    table = Table(width, _WEAPONS, "Weapons", survivor.protection(figures) if figures else "", padding=1)
    blocks += table.filled(rows + [[]] * max(1, 4 - len(rows)), _TIGHT_ROW if figures else PENCIL, middle=True)
    blocks += _kit(figures, width)
    abilities, notes = _abilities(figures, width), figures.sheet.notes if figures else ""
    if (left := room.height - height_of(blocks + abilities)) >= 0:
        return blocks + abilities + _notes(notes, width, left)
    # A seasoned survivor's talents go on the back, all together.
    return blocks + _notes(notes, width, room.height - height_of(blocks)) + together(abilities)


def _notes(notes: str, width: float, left: float) -> list[Block]:
    """With lines to write on, down to the foot of the page."""
    blocks = heading("Notes", width) + lines(notes, width)
    spare = max(0, int((left - height_of(blocks) - 1) / PENCIL))
    return blocks + ruled(width, spare) if spare or notes else []


def _identity(figures: Figures | None) -> list[tuple[str, Content]]:
    labels = ("Background and level", "Experience", "Proficiency bonus", "Passive Perception")
    if not figures:
        return [(label, "") for label in ("Name", *labels)]
    said = (
        figures.title,
        survivor.progress(figures),
        words.signed(figures.level.proficiency),
    )
    return [(label, bold(text)) for label, text in zip(labels, (*said, str(figures.passive)), strict=True)]


def _skills(lists: Lists, figures: Figures | None, width: float) -> list[Block]:
    named = [f"{name} save" for name in ABILITIES.values()] + list(lists.making.skills)
    marks = [("", False)] * len(named)
    if figures:
        marks = [(words.signed(figures.save(each)), each in figures.sheet.saves) for each in ABILITIES]
        marks += [(skill.modifier, skill.proficient) for skill in survivor.skills(figures)]
    cells: list[list[Content]] = [[tick(name, on), bold(mod)] for name, (mod, on) in zip(named, marks, strict=True)]
    cells += [[]] * (len(cells) % 2)
    half = len(cells) // 2
    table = Table(
        width,
        [Column("", 80), Column("", 21, "centre"), Column("", 72), Column("", 21, "centre")],
        "Saves and skills",
        padding=1,
    )
    return table.filled([cells[at] + cells[half + at] for at in range(half)], _TIGHT_ROW, middle=True)


def _condition(lists: Lists, figures: Figures | None, width: float) -> Iterator[Block]:
    sheet, upkeep = figures.sheet if figures else None, lists.upkeep
    stages = range(lists.tracks["hunger"].most + 1)
    columns = [Column("", 24), *(Column(str(stage), 7, "centre") for stage in stages), Column("Now", 27)]
    table = Table(width, columns, "Condition", "Stage 5 or 6 adds exhaustion; 0 takes one off.", padding=1)
    rows: list[list[Content]] = []
    for id in CONDITIONS:
        track, now = lists.tracks[id], sheet.tracks[id] if sheet else -1
        rows.append([bold(track.name), *(tick("", stage == now) for stage in stages), track.stage(now)])
    yield from table.filled(rows, _TIGHT_ROW, middle=True)
    saves = [tick("", bool(sheet and at < sheet.failed_saves)) for at in range(upkeep.death_saves)]
    food = f"Meals {sheet.food} · Drinks {sheet.water}" if sheet else "Meals ______ Drinks ______"
    rot = tick("Zombie rot", bool(sheet and sheet.rot))
    stress, now = lists.tracks["stress"], sheet.tracks["stress"] if sheet else 0
    yield gap(4)
    yield from tick_track(stress.name, now, stress.most, width, [each.at for each in stress.thresholds])
    yield gap(4)
    yield from lines((bold("Failed death saves"), *saves, Span(f" · {food} ·"), rot), width)
    yield from heading("Wounds and afflictions", width)
    troubles: Content = [each.text for each in survivor.troubles(figures)] if figures else []
    yield from lines(troubles, width) or ruled(width, 1 if figures else 2, _OPEN_ROW)
    if figures:
        yield gap(5)
        yield from lines(term("Proficient with", ", ".join(survivor.other_proficiencies(figures))), width)


def _kit(figures: Figures | None, width: float) -> list[Block]:
    items = survivor.items(figures) if figures else ()
    rows: list[list[Content]] = [
        [(tick(e.name, e.quickdraw), quiet(e.state and f" {e.state}")), e.slots] for e in items
    ]
    deep = len(rows) // _KIT_ABREAST + 1 if figures else _BLANK_KIT_ROWS
    rows += [[tick(), ""]] * (deep * _KIT_ABREAST - len(rows))
    slots = f"{figures.load:g} of {figures.capacity} slots" if figures else "____ of ____ slots"
    table = Table(width, _KIT * _KIT_ABREAST, "Kit", f"{slots}. Tick three for quickdraw.", padding=1)
    abreast = [[cell for row in rows[at::deep] for cell in row] for at in range(deep)]
    return table.filled(abreast, _TIGHT_ROW if figures else _OPEN_ROW, middle=True)


def _abilities(figures: Figures | None, width: float) -> list[Block]:
    if not figures:
        return heading("Talents, features and proficiencies", width, "Slots ____") + ruled(width, 4, _OPEN_ROW)
    known = survivor.abilities(figures)
    said: Content = [(*term(each.name, each.text), quiet(each.cost and f" ({each.cost})")) for each in known]
    return heading("Talents and features", width, survivor.talent_figures(figures)) + lines(said, width)
