"""The printed Z-Dayz character sheet."""

from zcampaign import words
from zcampaign.companions.characters import paper
from zcampaign.companions.characters.reports.views import Figure
from zcampaign.companions.reference_sheet import reference_sheet
from zcampaign.companions.z_dayz import character
from zcampaign.companions.z_dayz.lists import CONTACT, ID, Lists, lists_of
from zcampaign.companions.z_dayz.reports.character import CharacterView, character_view, lifestyle_text
from zcampaign.rulebook.rules import Rules, row_label
from zcampaign.sheets.parts.marks import Block, gap, height_of
from zcampaign.sheets.parts.pages import Room
from zcampaign.sheets.parts.tables import PENCIL, Column, Table, beside, in_columns, shares
from zcampaign.sheets.parts.text import NAME, Content, Span, bold, heading, lines, quiet, ruled, term, tick

_WEAPONS = (
    Column("Weapon", 26),
    *(Column(title, 11, "centre") for title in ("To hit", "Damage", "Sticks", "Critical")),
    Column("Notes", 30),
)
_DAYS = 7
_REMINDERS = ("checks", "water", "infection", "zed")


def _flow(rules: Rules, view: CharacterView | None, room: Room) -> list[Block]:
    lists, width = lists_of(rules), room.width
    halves = shares(width, 1, 1)
    above = [
        gap(4),
        *_who(lists, view, width),
        *paper.score_boxes(view.scores if view else None, width),
        *paper.figure_boxes(_figures(lists, view), width),
        *(heading("Now", width, view.status) if view and view.status else []),
        *_weapons(view, width),
        *beside([_days(lists, view, halves[0]), _body(lists, view, halves[1])], halves),
        *heading("Kit and notes", width),
        *lines(words.capital(", ".join(view.sheet.kit if view else lists.numbers.kit)), width),
    ]
    below = heading("In brief", width) + in_columns(_reminders(rules), width)
    spare = room.height - height_of(above) - height_of(below)
    return above + ruled(width, max(1, int(spare / PENCIL)), PENCIL) + below


def _who(lists: Lists, view: CharacterView | None, width: float) -> list[Block]:
    if view is None:
        choices = lists.lifestyles, lists.skills, lists.defences
        style, skill, defence = (tuple(tick(words.capital(e.name)) for e in each.values()) for each in choices)
        cells: list[Content] = [style, skill, defence]
        first = paper.fields([("Name", ""), ("Description", "")], width)
    else:
        sheet = view.sheet
        lifestyle, known = lists.lifestyles[sheet.lifestyle], lists.skills[sheet.skill]
        weapon = lists.weapons[sheet.defence]
        cells = [
            [Span(lifestyle.name, NAME), lifestyle_text(lifestyle)],
            [Span(known.name, NAME), known.text],
            [Span(weapon.defence, NAME), words.capital(weapon.name)],
        ]
        first = paper.fields([("Description", sheet.description)], width)
    return first + paper.fields(list(zip(("Lifestyle", "Skill", "Personal defence"), cells, strict=True)), width)


def _figures(lists: Lists, view: CharacterView | None) -> list[Figure]:
    hp = Figure("Hit points", "", f"{lists.numbers.hit_points} + Con")
    ac = Figure("AC", str(lists.numbers.ac), "grabs: + Dex")
    if view:
        sheet = view.sheet
        hp = Figure("Hit points", f"{sheet.hp.now}/{sheet.hp.most}")
        ac = Figure("AC", str(sheet.ac), "" if sheet.zed else f"grabs {view.grab_ac}")
    moves = [
        Figure(terrain.name, str(view.moves[id]) if view else "", "feet a turn" if view else f"{terrain.feet} ft ±")
        for id, terrain in lists.terrains.items()
    ]
    return [hp, ac, *moves]


def _weapons(view: CharacterView | None, width: float) -> list[Block]:
    rows: list[list[Content]] = [
        [
            bold(w.name),
            w.to_hit,
            w.damage,
            w.sticks,
            w.critical,
            words.dotted(w.notes, "throw" if w.throwable else "", w.away),
        ]
        for w in (view.weapons if view else ())
    ]
    rows += [[]] * max(1, 3 - len(rows))
    remark = "A stuck blade takes a turn to free. A critical hit does double damage."
    return Table(width, _WEAPONS, "Weapons", remark).filled(rows, PENCIL, middle=True)


def _days(lists: Lists, view: CharacterView | None, width: float) -> list[Block]:
    numbers = lists.numbers
    calories = f"{view.calories:,}" if view else f"{numbers.calories:,} − {numbers.calories_a_modifier} × Con"
    columns = [
        Column(title, share, "centre") for title, share in (("Calories", 3), ("Cups", 4), ("Pack", 3), ("HP", 2))
    ]
    table = Table(width, columns, "Each day", f"{calories} calories and {numbers.cups} cups", padding=1.5)
    rows: list[list[Content]] = [["", (tick(),) * numbers.cups] for _ in range(_DAYS)]
    if view:
        sheet = view.sheet
        cups = tuple(tick("", cup < sheet.drunk) for cup in range(numbers.cups))
        rows[0] = [f"{sheet.eaten:,}" if sheet.eaten else "", cups, f"{sheet.rations:,}", str(sheet.hp.now)]
    return table.filled(rows, PENCIL, middle=True)


def _body(lists: Lists, view: CharacterView | None, width: float) -> list[Block]:
    sheet = view.sheet if view else None
    marks, bites = (sheet.marks if sheet else []), {bite.place: bite for bite in (view.bites if view else ())}
    columns = [Column("", 36), *(Column(title, 15, "centre") for title in ("Bitten", "Tied", "Lost"))]
    table = Table(width, [*columns, Column("Minutes", 19, "centre")], "Bites", padding=1.5)
    rows: list[list[Content]] = []
    for place, name in lists.places.items():
        bite, limb = bites.get(place), place in lists.limbs
        boxes = [tick("", bool(bite and bite.tied)), tick("", place in marks)] if limb else [Span("")] * 2
        rows.append([words.capital(name), tick("", bool(bite)), *boxes, f"{bite.minutes:,}" if bite else ""])
    named = {"ill": character.ILL, "went short": character.WENT_SHORT, "crutches": character.CRUTCHES}
    supplies = f"{sheet.canteen} cups" if sheet else "____ cups", str(sheet.treatments) if sheet else "____"
    under: Content = [
        Block(7),
        tuple(tick(label, mark in marks) for label, mark in named.items()),
        Block(7),
        (*term("Canteen", f"{supplies[0]} ·"), *term("Treatments", supplies[1])),
    ]
    if sheet and sheet.zed:
        under = [
            Block(7),
            term(lists.unfed.name, str(sheet.zed.unfed)),
            term(lists.zeds_eaten.name, str(sheet.zed.eaten)),
        ]
    return table.filled(rows, PENCIL, middle=True) + lines(under, width)


def _reminders(rules: Rules) -> list[Content]:
    articles, contact = rules.pack.companions[ID].articles, rules.tables[CONTACT]
    brief: list[Content] = []
    for article in (articles[id] for id in _REMINDERS if id in articles):
        figures = "; ".join(f"{name}: {value}" for name, value in article.figures.items())
        brief.append((*term(f"{article.name}.", article.text), quiet(f"{figures}.")))
    places = ", ".join(f"{row_label(row)} {row.text.lower()}" for row in contact.rows)
    return [*brief, term(f"Point of contact, {contact.die}.", f"{places}.")]


SHEETS = {ID: reference_sheet(ID)} | paper.character_sheets(character.SHEETS, character_view, _flow)
