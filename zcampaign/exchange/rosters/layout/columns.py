"""Deciding what a table is about and what each of its columns holds, by their headings and by what is under them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from zcampaign import limits
from zcampaign.exchange.rosters.choices import IGNORE
from zcampaign.exchange.rosters.layout.tables import Table, TableKind
from zcampaign.exchange.rosters.text import headings
from zcampaign.exchange.rosters.text.counts import whole_number
from zcampaign.exchange.rosters.text.facts import facts_in
from zcampaign.exchange.rosters.text.headings import (
    ABOUT_PEOPLE,
    AGE,
    AMOUNT,
    BACKGROUND,
    GANG,
    GENDER,
    ITEM,
    KIND,
    KIT,
    MIXED,
    NAME,
    QUALITY,
    SKILLS,
    STORES,
    VEHICLE,
)
from zcampaign.exchange.rosters.text.lexicon import Lexicon
from zcampaign.exchange.rosters.text.plain import folded, quoted, some
from zcampaign.exchange.rosters.text.spellings import is_nothing, is_yes
from zcampaign.exchange.rosters.text.vehicles import is_vehicle

_OLDEST = 99
_STAT_LINE = 3  # columns of figures, such as M, WS, BS and S


def settle(table: Table, lexicon: Lexicon) -> None:
    """Sets its kind and its fields."""
    chosen = {column: field for column in table.headings if (field := table.chosen_field(column, lexicon.choices))}
    table.fields = {column: field for column, field in (table.fields | chosen).items() if field != IGNORE}
    for column in [at for at, field in table.fields.items() if field == KIT and at not in chosen]:
        if _mostly(table, column, lambda text: text.rstrip("+").isdecimal() and not is_yes(text)):  # “Armour: 4”
            del table.fields[column]
    for column in [at for at, field in table.fields.items() if field == NAME and at not in chosen]:
        if GANG in table.fields.values() and _mostly(table, column, str.isdecimal, 0.9):  # “Members: 8”
            del table.fields[column]
    table.kind = _kind(table, lexicon, chosen)
    if table.kind == "people":
        _settle_people(table, lexicon, chosen)
    elif table.kind == "vehicles":
        table.fields = {column: VEHICLE if field == NAME else field for column, field in table.fields.items()}
    elif table.kind == "stores" and AMOUNT in table.fields.values():
        table.fields = {column: ITEM if field in (NAME, KIT) else field for column, field in table.fields.items()}
        before = [at for at in table.headings if at < (table.column(AMOUNT) or 0)]
        in_words = [at for at in before if not _mostly(table, at, str.isdecimal)]
        if ITEM not in table.fields.values() and in_words:
            table.fields[in_words[-1]] = ITEM
    allowed = headings.FIELDS_OF.get(table.kind, ())
    table.fields = {column: field for column, field in sorted(table.fields.items()) if field in allowed}


def _kind(table: Table, lexicon: Lexicon, chosen: dict[int, str]) -> TableKind:
    fields = set(table.fields.values())
    if NAME in chosen.values() or not fields.isdisjoint(headings.TRAITS):
        return "people"
    for column in table.headings:
        is_kind = table.fields.get(column) in (None, KIND) or (table.fields[column] == NAME and column != table.left)
        if is_kind and fields & {NAME, VEHICLE} and _mostly(table, column, partial(is_vehicle, lexicon)):
            table.fields[column] = KIND
            return "vehicles"
    if NAME in fields and not _lists_things(table, lexicon):
        return "people"
    if VEHICLE in fields and STORES not in fields:
        return "vehicles"
    if AMOUNT in fields or (STORES in fields and NAME not in fields):
        return "stores"
    told = {field for column in table.headings for field in _fields_by_content(table, lexicon, column)}
    told |= set(map(headings.hinted_field, table.headings.values()))
    found = told | fields
    is_enough = found & ABOUT_PEOPLE and (len(found & {*ABOUT_PEOPLE, NAME}) > 1 or {GENDER, KIT} <= found)
    return "people" if NAME not in fields and is_enough else "other"


def _lists_things(table: Table, lexicon: Lexicon) -> bool:
    """Whether a table with a Name column is of weapons, skills, results or the like."""

    def is_thing(text: str) -> bool:
        named = lexicon.kit.catalogue.meanings(text) or lexicon.stock(text) or headings.field_of(text) in ABOUT_PEOPLE
        return bool(named) or lexicon.is_a(SKILLS, text) or whole_number(text) is not None

    fields = set(table.fields.values())
    is_list = len(table.rows) > 1 or len(table.headings) > len(table.fields)
    if is_list and _mostly(table, table.column(NAME) or 0, is_thing, share=0.7) and not fields & ABOUT_PEOPLE:
        return True
    about_things = sum(headings.is_a("things", text) for text in table.headings.values())
    if about_things > 1 and not table.describes_people:
        return True
    if table.describes_people or any(_fields_by_content(table, lexicon, column) for column in table.headings):
        return False
    return AMOUNT in fields or about_things > 0


def is_of_another_game(table: Table, lexicon: Lexicon) -> bool:
    """Whether it has several columns that mean nothing here, and says little that the rules know."""
    unread = [column for column in table.headings if column not in table.fields and table.values(column)]
    figures = sum(_mostly(table, column, lambda text: any(map(str.isdigit, text))) for column in unread)
    known = {
        field
        for column, field in table.fields.items()
        if field == MIXED or _mostly(table, column, partial(lexicon.fits, field))
    }
    if known:
        return figures > _STAT_LINE and known in ({KIT}, {QUALITY})
    if figures >= _STAT_LINE:
        return True
    fields = set(table.fields.values()) - {NAME, headings.NOTES}
    has_strange_kit = fields & {KIT, SKILLS} and fields <= {KIT, SKILLS, headings.EXPERIENCE}
    return len(unread) > 1 and (not fields or bool(has_strange_kit and figures))


def _settle_people(table: Table, lexicon: Lexicon, chosen: dict[int, str]) -> None:
    """The player's choice comes first, then a known heading, then what the column holds, then a hint in its heading."""
    fields = table.fields
    for column, heading in table.headings.items():
        if column in chosen or fields.get(column) in (NAME, headings.GANG, headings.PLAYER, headings.NOTES):
            continue
        if fields.get(column) == ITEM:
            fields[column] = KIT
        elif ticked := _ticked(table, lexicon, column):
            fields[column] = ticked
        elif (told := _fields_by_content(table, lexicon, column)) and fields.get(column) not in told:
            is_free = told[0] in headings.SPREAD or told[0] not in fields.values()
            # A known heading gives way only to Qualities, which are often headed Experience or Skill.
            if is_free and (
                fields.get(column) in (None, KIND, AMOUNT) or told[0] == QUALITY or fields[column] == QUALITY
            ):
                fields[column] = told[0]
                if heading and not headings.field_of(heading):
                    table.page.remark((table.top, column), f"{quoted(heading)} is read as {told[0]}, by what it holds.")
        elif column not in fields and _mostly(table, column, partial(_is_mixed, lexicon)):
            fields[column] = MIXED
            table.page.remark((table.top, column), f"{table.name_of(column)} is read word by word, by what it holds.")
    _take_hints(table, chosen)
    if NAME not in fields.values():
        _find_names(table, chosen)
    if table.first_row == table.top and AGE not in fields.values():
        _find_ages(table, chosen)
    # A quantity among people counts the kit to its left, and nothing else.
    for column in [at for at, field in fields.items() if field == AMOUNT and fields.get(at - 1) != KIT]:
        del fields[column]
    for field in set(fields.values()) - set(headings.SPREAD):
        _keep_one(table, field, chosen)


def _take_hints(table: Table, chosen: dict[int, str]) -> None:
    """For the columns that neither a known heading nor their contents explain."""
    for column, heading in table.headings.items():
        if column in chosen or column in table.fields or not (field := headings.hinted_field(heading)):
            continue
        is_free = field in headings.SPREAD or field not in table.fields.values()
        # Known traits and skills would have been found by what they are, so these can only be years or points.
        holds_figures = _mostly(table, column, lambda text: any(map(str.isdigit, text[:1])))
        if is_free and field in ((AGE, headings.EXPERIENCE) if holds_figures else (NAME, GANG, KIT, headings.NOTES)):
            table.fields[column] = field
            table.page.remark((table.top, column), f"{quoted(heading)} is read as {field}.")


def _fields_by_content(table: Table, lexicon: Lexicon, column: int) -> list[str]:
    # The figures of stores under the table do not count against it.
    rows = [row for row in table.rows[:60] if not lexicon.stock(table.page.text(row, table.left))]
    table = replace(table, rows=rows)
    told = [
        field
        for field in (QUALITY, GENDER, AGE, SKILLS, BACKGROUND)
        if _mostly(table, column, partial(lexicon.is_a, field))
    ]
    is_kit = _mostly(table, column, lambda text: lexicon.kit.is_known(text) and not lexicon.stock(text))
    return [*told, KIT] if is_kit and not _mostly(table, column, partial(is_vehicle, lexicon)) else told


def _is_mixed(lexicon: Lexicon, text: str) -> bool:
    """Whether it gives a trait, as “27/M” and “Veteran medic” do. “Old Tom” and a bare “27” do not."""
    fields = {fact.field for fact in facts_in(lexicon, text[: limits.NAME])}
    return QUALITY in fields or (bool(fields & {GENDER, BACKGROUND, SKILLS}) and "" not in fields)


def _ticked(table: Table, lexicon: Lexicon, column: int) -> str:
    """For a column that is headed by one trait, skill or weapon, and holds ticks or counts."""
    heading = table.headings[column]
    if table.fields.get(column):
        return ""
    if lexicon.is_a(SKILLS, heading) and _mostly(table, column, is_yes):
        return SKILLS
    if any(lexicon.is_a(field, heading) for field in headings.TRAITS) and _mostly(table, column, _is_tick):
        return MIXED
    is_kit = lexicon.item(heading, "weapon", "armour", "enhancement")
    return KIT if is_kit and _mostly(table, column, lambda text: is_yes(text) or whole_number(text)) else ""


def _is_tick(text: str) -> bool:
    """A 1 under “A” is an attack, and not a tick for Average."""
    return is_yes(text) and not text.isdecimal()


def _find_names(table: Table, chosen: dict[int, str]) -> None:
    """Beside ages and Qualities, the first column of words that nothing else explains."""
    for column in table.headings:
        values = table.values(column)
        is_words = _mostly(table, column, lambda text: any(map(str.isalpha, text)))
        if column not in table.fields and column not in chosen and is_words and len(set(values)) * 2 > len(values):
            table.fields[column] = NAME
            table.page.remark((table.top, column), f"{table.name_of(column)} is read as the names.")
            return


def _find_ages(table: Table, chosen: dict[int, str]) -> None:
    """With no headings, the first column of numbers after the names, if it is among the traits."""
    for column in range((table.column(NAME) or 0) + 1, table.right + 1):
        if table.fields.get(column) in headings.TRAITS:
            continue
        is_free = column in table.headings and column not in table.fields and column not in chosen
        if is_free and _mostly(table, column, lambda text: 5 <= (whole_number(text) or 0) <= _OLDEST):
            table.fields[column] = AGE
            table.page.remark((table.top, column), f"{table.name_of(column)} is read as the ages.")
        return


def _keep_one(table: Table, field: str, chosen: dict[int, str]) -> None:
    """Of several columns for one field: the one chosen, else the one with its very name. Two for Name is a question."""
    columns = [column for column, each in table.fields.items() if each == field]
    if len(columns) < 2:
        return
    plainer = [
        column for column in columns if headings.field_of(table.headings[column]) == field and table.values(column)
    ]
    rivals = [column for column in columns if column in chosen] or plainer or columns
    is_numbered = all(table.headings[column][-1:].isdigit() for column in rivals)
    if field == NAME and is_numbered and len(rivals) > 1 and not table.describes_people:
        return  # “Member 1”, “Member 2”: a gang on each row
    if field == NAME and len(rivals) > 1 and rivals is not columns:
        both = some([quoted(table.headings[column]) for column in rivals])
        option = f'--column "{table.headings[rivals[-1]]}={NAME}"'
        table.page.ask((table.top, rivals[-1]), f"{both} could each hold the names. Say which.", option)
    best = next((column for column in rivals if folded(table.headings[column]) == folded(field)), rivals[0])
    for column in columns:
        if column != best:
            del table.fields[column]


def _mostly(table: Table, column: int, fits: Callable[[str], object], share: float = 0.5) -> bool:
    values = [text for text in table.values(column) if not is_nothing(text)]
    return sum(bool(fits(text)) for text in values) > share * len(values)
