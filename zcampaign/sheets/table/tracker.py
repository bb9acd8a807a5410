"""The table tracker: sound, turns, the spawn table, zombie packs and buildings."""

from functools import partial

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.play.table.zombie_packs.listing import LETTERS
from zcampaign.reports.rules import reference
from zcampaign.reports.rules.in_force import search_modifiers, table_view
from zcampaign.reports.table.tracker import BuildingRow, TrackerView, TrackRow, ZombiePackRow, tracker_view
from zcampaign.rulebook.rules import ZOMBIE, Rules
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts import dice_tables
from zcampaign.sheets.parts.marks import Block, Circle, Mark, Style, height_of
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import PENCIL, Column, Table, beside, shares, together
from zcampaign.sheets.parts.text import NAME, Content, Paragraph, Span, bold, centred, heading, lines, quiet, tick

_CIRCLES_ACROSS = 11
_TURNS_ACROSS = 12
_FIGURE, _MARKED_FIGURE = Style(12), Style(12, bold=True)
_MARKED = (0.75, 0.75, 0.75)
_BUILDINGS = (
    Column("No.", 6, "centre"),
    Column("Type", 22),
    Column("Searches", 31),
    Column("Secured", 10, "centre"),
    Column("Dropped loot", 31),
)
_FEWEST_BUILDINGS, _USUAL_BUILDINGS = 8, 12
_PACKS = (Column("Pack", 13, "centre"), Column("Zombies", 30), Column("Heading", 21), Column("Has", 36))
_USUAL_PACKS = 6


def read(source: Source) -> list[Section]:
    view = tracker_view(source.state, source.order.gang_ids, blank=source.order.blank_tracker)
    caption = words.dotted(view.kind, f"turn {view.turn}") if view.turn else ""
    return [Section("Table tracker", partial(_flow, source.rules, view), caption)]


def _flow(rules: Rules, view: TrackerView, room: Room) -> list[Block]:
    width = room.width
    sound = Table(width, (Column("", 21), Column("", 79)), "Sound", reference.sound_scores(rules), icon="volume-high")
    blocks = sound.filled([_side(track), _circles(rules, track, sound.room(1))] for track in view.tracks)
    blocks += _turns(view, width)
    blocks += dice_tables.across(table_view(rules, "spawn"), width, reference.sound_spawn(rules), rules.icon(ZOMBIE))
    blocks += _zombie_packs(rules, view, width)
    piles = heading("Lying on the table", width) + lines(list(view.piles), width) if view.piles else []

    table = Table(
        width,
        _BUILDINGS,
        "Buildings",
        words.dotted(reference.building_costs(rules), reference.whose_searches(rules)),
        icon="home-city",
    )
    modifiers = [words.modifier(modifier) for modifier in search_modifiers(rules)]
    blocks += table.filled((_building(rules, row, modifiers) for row in view.buildings), PENCIL, middle=True)
    # Blank rows go on to the foot of the page, for buildings that are added later.
    spare = int((room.height - height_of(blocks) - height_of(piles) - 0.1) / PENCIL)
    count = len(view.buildings)
    last = count + spare if count or spare >= _FEWEST_BUILDINGS else _USUAL_BUILDINGS
    for number in range(count + 1, last + 1):
        blocks += table.row(_building(rules, BuildingRow(number), modifiers), PENCIL, middle=True)
    return blocks + piles


def _side(track: TrackRow) -> Content:
    return [Span(track.name, NAME, badge=track.emblem) if track.name else quiet("Gang"), quiet(track.carrying)]


def _circles(rules: Rules, track: TrackRow, width: float) -> Content:
    """Each takes a 12 mm counter. The level of a game under way is shaded."""
    top, pitch = rules.numbers.spawn_at, width / _CIRCLES_ACROSS
    rows: list[Paragraph | Block] = []
    for first in range(0, top + 1, _CIRCLES_ACROSS):
        marks: list[Mark] = []
        for at, level in enumerate(range(first, min(first + _CIRCLES_ACROSS, top + 1))):
            x, y, here = pitch * (at + 0.5), pitch / 2, level == track.level
            marks.append(Circle(x, y, pitch / 2 - 1.5, 2 if here else 0.6, _MARKED if here else None))
            if level == top:
                marks.append(Circle(x, y, pitch / 2 - 4))
            marks.append(centred(str(level), _MARKED_FIGURE if here or level == top else _FIGURE, x, y))
        rows.append(Block(pitch, marks))
    return rows


def _turns(view: TrackerView, width: float) -> list[Block]:
    remark = "Tick when anything spawns. An empty box at the turn’s end brings a wandering pack."
    table = Table(width, [Column("", 1, "centre")] * _TURNS_ACROSS, "Turns", remark, icon="timer-sand")
    rows = [
        [tick(str(turn), turn in view.spawn_turns) for turn in range(first, first + _TURNS_ACROSS)]
        for first in range(1, view.turn + 4, _TURNS_ACROSS)
    ]
    return together(table.filled(rows, PENCIL, middle=True))


def _zombie_packs(rules: Rules, view: TrackerView, width: float) -> list[Block]:
    """Those on the table, and blank rows for the letters that the next ones will take."""
    rows = {pack.letter: pack for pack in view.zombie_packs}
    spare = max(_USUAL_PACKS - len(rows), 2 + len(rows) % 2)
    rows |= {letter: ZombiePackRow(letter) for letter in [each for each in LETTERS if each not in rows][:spare]}
    cells = [_zombie_pack(rows[letter]) for letter in sorted(rows)]
    widths, half = shares(width, 1, 1), (len(cells) + 1) // 2
    table = Table(widths[0], _PACKS)
    remark = "A scatter die each turn, unless it has seen or heard someone. On a Hit it keeps its heading."
    halves = [table.filled(part, PENCIL, middle=True) for part in (cells[:half], cells[half:])]
    return heading("Packs", width, remark, rules.icon(ZOMBIE)) + beside(halves, widths)


def _zombie_pack(row: ZombiePackRow) -> list[Content]:
    chases = tuple(tick(what, row.chasing == what) for what in ("seen", "heard"))
    return [bold(row.letter), str(row.count or ""), f"{row.heading} o’clock" if row.heading else "", chases]


def _building(rules: Rules, row: BuildingRow, modifiers: list[str]) -> list[Content]:
    searches: Content = [
        (quiet(who), *(tick(modifier, at < count) for at, modifier in enumerate(modifiers)))
        for who, count in row.searches
    ]
    title = Span(row.title, badge=Badge(rules.icon(row.type)) if row.type else None)
    return [bold(str(row.number)), title, searches, tick("", row.secured)]
