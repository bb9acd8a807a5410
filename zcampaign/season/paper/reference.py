"""The season's page of the reference: its rules and tables as they are in force, for the parts that are on."""

from collections.abc import Callable
from functools import partial

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.reports.convoy.shortages import shortage_name
from zcampaign.reports.rules.in_force import table_view
from zcampaign.rulebook.rules import Rules
from zcampaign.season.growth.numbers import ADVANCES_TABLE, WOUNDS_TABLE, experience_numbers, wound_numbers
from zcampaign.season.record import Part, season_of
from zcampaign.season.renown import figures as renown
from zcampaign.season.road import figures as road
from zcampaign.season.seats import counting
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts import dice_tables
from zcampaign.sheets.parts.marks import Block
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import Column, Table, beside, in_columns, shares
from zcampaign.sheets.parts.text import SMALL, Content, Span, bold, heading, lines, quiet

_OURS = "Everything on this page is the app’s own, and no part of the published rules."
_ALSO_EARNED = ("played", "people")  # the other causes that are the same in every act have no fixed worth
_STOPS = (Column("Stop", 45), Column("Threat", 16, "centre"), Column("Has", 39))


def read(source: Source) -> list[Section]:
    season = season_of(source.today)
    if not season or not season.parts:
        return []
    return [Section("The season", partial(_flow, source.rules, season.parts), "the app’s own rules")]


def _flow(rules: Rules, parts: tuple[Part, ...], room: Room) -> list[Block]:
    width = room.width
    blocks = [Block(4), *lines(quiet(_OURS), width)]
    if "road" in parts:
        blocks += heading("The road", width, icon="road-variant") + in_columns(_road_rules(rules), width, gap=2.5)
        blocks += _stops(rules, width)
    growth: list[Callable[[Rules, float], list[Block]]] = [
        make for part, make in (("wounds", _wounds), ("advancement", _advances)) if part in parts
    ]
    if growth:
        widths = shares(width, *[1] * len(growth))
        blocks += beside([make(rules, each) for make, each in zip(growth, widths, strict=True)], widths)
    return blocks


def _road_rules(rules: Rules) -> list[Content]:
    numbers, seats, fame = road.numbers_of(rules), counting.numbers(rules), renown.numbers(rules)
    vehicles = ", ".join(f"{rules.name(id)} {counting.seats_in(rules, id)}" for id in rules.catalogue("vehicle"))
    causes = [each for id, each in renown.causes(rules).items() if each.by_act or id in _ALSO_EARNED]
    earned = ", ".join(f"{each.name} {each.points}{'†' if each.by_act else ''}" for each in causes if each.points)
    acts = words.listed(str(fame.worth_of_act(act)) for act in (1, 2, 3))
    terms = {
        "The vote": "After each game every gang has one vote for the next stop. The least renown breaks a tie. "
        "A success in IT also scouts a stop further ahead.",
        "Threat": f"Each point above 1 adds {words.counted(numbers.zombies_each_threat, 'zombie')} to every spawn. "
        f"Each act after the first adds {numbers.threat_each_act} to a stop’s threat, up to {road.MOST_THREAT}.",
        "Seats": f"{words.capital(vehicles)}. A parked vehicle gives none. Those without a seat sit the game out, but "
        f"{seats.on_foot} can always play. Another gang can tow a stranded base for {seats.tow_fuel} fuel.",
        "Renown": f"{words.capital(earned)}. † Times {acts} in the three acts. No gang ends a night below "
        f"{fame.kept_up_percent}% of the best gang’s deeds. Each night the gang with the least rolls "
        f"{words.counted(fame.searches_again, 'empty search', 'empty searches')} again.",
    }
    return [(bold(name), Span(text, SMALL)) for name, text in terms.items()]


def _stops(rules: Rules, width: float) -> list[Block]:
    rows: list[list[Content]] = [
        [
            Span(words.capital(kind.name), SMALL, badge=Badge(kind.icon)),
            Span(str(kind.threat), SMALL),
            Span(", ".join(shortage_name(rules, id) for id in kind.gives), SMALL),
        ]
        for kind in road.kinds_of(rules).values()
        if kind.is_drawn
    ]
    widths, half = shares(width, 1, 1), (len(rows) + 1) // 2
    table = Table(widths[0], _STOPS, padding=1.5)
    title = heading("Kinds of stop", width, "With their threat in the first act.", "map-marker")
    return title + beside([table.filled(rows[:half]), table.filled(rows[half:])], widths)


def _wounds(rules: Rules, width: float) -> list[Block]:
    numbers = wound_numbers(rules)
    text = (
        f"For whoever is still down at the end. A medic with a med-pack adds {numbers.med_pack_bonus} to the roll, or "
        f"later takes {words.counted(numbers.days_nursed, 'day')} off. An operation on a lasting wound takes "
        f"{words.counted(numbers.med_packs_to_operate, 'med-pack')}. "
        f"Nobody dies in a gang of {numbers.last_few} or fewer."
    )
    return _dice_table(rules, WOUNDS_TABLE, "bandage", text, width)


def _advances(rules: Rules, width: float) -> list[Block]:
    numbers = experience_numbers(rules)
    zombies = f"1 for {words.counted(numbers.zombies_a_point, 'zombie')}, " if numbers.zombies_a_point else ""
    text = (
        f"Experience: {numbers.a_game} a game, {numbers.a_find} a find for up to {numbers.most_finds} finds, {zombies}"
        f"{numbers.an_objective} an objective. At each {numbers.an_advance}, roll twice and pick one. "
        "For a row that is no use, take the next that is."
    )
    return _dice_table(rules, ADVANCES_TABLE, "chevron-triple-up", text, width)


def _dice_table(rules: Rules, id: str, icon: str, text: str, width: float) -> list[Block]:
    view = table_view(rules, id)
    table = Table(width, (Column(view.die, 15, "centre"), Column("Result", 85)), padding=1.5)
    rows = table.filled([bold(row.on), (Span(dice_tables.marked(row), SMALL), quiet(row.detail))] for row in view.rows)
    return [*heading(view.title, width, icon=icon), *lines(Span(text, SMALL), width), Block(3), *rows]
