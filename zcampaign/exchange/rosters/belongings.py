"""A gang's stores, spare kit and vehicles, from a table of them or from a few words."""

import re
from collections.abc import Callable

from msgspec import structs

from zcampaign import limits
from zcampaign.errors import Refusal
from zcampaign.exchange.books.cells import Place
from zcampaign.exchange.rosters import headings
from zcampaign.exchange.rosters.counts import counted
from zcampaign.exchange.rosters.gangs import Gang, Gangs
from zcampaign.exchange.rosters.headings import (
    AMOUNT,
    BASE,
    FLAMETHROWER,
    GANG,
    ITEM,
    KIND,
    PLAYER,
    SPARE_KIT,
    STATUS,
    STORES,
    VEHICLE,
)
from zcampaign.exchange.rosters.labels import amount_in
from zcampaign.exchange.rosters.lexicon import Lexicon
from zcampaign.exchange.rosters.tables import Table
from zcampaign.exchange.rosters.vocabulary import at_commas, at_joints, folded, is_ditto, is_nothing, is_yes
from zcampaign.play.gangs.importing import NewVehicle
from zcampaign.rulebook.rolling import Found

_BETWEEN = re.compile(r"\s*(?:[(),:“”\"]| [-–] |\b(?:called|named|the|a|an)\b(?=\s)(?<!^the))\s*", re.I)
_MOST_VEHICLES = 100


def add_stock(lexicon: Lexicon, gang: Gang, label: str, value: str, section: str) -> bool:
    """Whether it could be read. Weapons and vehicles count only among stores: elsewhere a figure may be a price."""
    if (amount := amount_in(value)) is None:
        return False
    if item := lexicon.stock(label) or (lexicon.pool(label) if section == "ammo" else ""):
        gang.add_stock(item, amount)
    elif section == "stores" and (item := lexicon.item(label, "weapon", "armour", "enhancement", "vehicle")):
        _add_things(lexicon, gang, [Found(item, amount)] if amount else [])
    else:
        return False
    return True


def add_list(lexicon: Lexicon, gang: Gang, text: str, section: str) -> bool:
    """“12 food, 7 fuel, a spare rifle”. Whether all of it could be read; if not, none of it is."""
    phrases = [piece for phrase in at_commas(text[: limits.NOTE]) for piece in at_joints(phrase)]
    trial = Gang("")
    for phrase in phrases:
        found = counted(phrase)
        if found and add_stock(lexicon, trial, found.thing, str(found.count), section):
            continue
        if section != "stores" or not lexicon.kit.is_known(phrase) or lexicon.stock(phrase):
            return False
        _add_things(lexicon, trial, lexicon.kit.read([(phrase, "weapon")])[0])
    for item, amount in trial.stores.items():
        gang.add_stock(item, amount)
    gang.spare_kit += trial.spare_kit
    gang.vehicles += trial.vehicles
    return bool(phrases)


def add_vehicles(lexicon: Lexicon, gang: Gang, text: str, *, base: bool = False, once: bool = False) -> bool:
    """“Old Bess (bus), motorbike”. Whether it could be read. With `once`, one that the gang has is not added again."""
    found = [vehicle_in(lexicon, phrase) for phrase in at_commas(text)]
    vehicles = list(filter(None, found if all(found) else [vehicle_in(lexicon, text)]))
    for vehicle in vehicles:
        if not (once and vehicle in gang.vehicles):
            add_vehicle(gang, structs.replace(vehicle, base=True) if base else vehicle)
    return bool(vehicles)


def add_vehicle(gang: Gang, vehicle: NewVehicle) -> None:
    limits.check_number(len(gang.vehicles) + 1, "a gang’s vehicles", _MOST_VEHICLES)
    gang.vehicles.append(
        structs.replace(vehicle, name=limits.check_name(vehicle.name, "a vehicle’s name", needed=False))
    )


def vehicle_in(lexicon: Lexicon, text: str) -> NewVehicle | None:
    """Its kind, and its name if one is given: “Old Bess (bus)”, “van: Doris”, “Transit van”."""
    parts = [part for part in _BETWEEN.split(text[: limits.NAME]) if part]
    base = any(folded(part) == "base" for part in parts)
    parts = [part for part in parts if folded(part) != "base"]
    for part in parts:
        if item := lexicon.item(part, "vehicle"):
            return NewVehicle(item, " ".join(other for other in parts if other is not part), base)
    for part in parts:
        if item := lexicon.item(part.split()[-1], "vehicle"):
            return NewVehicle(item, " ".join(other for other in parts if other is not part) or part, base)
    return None


def read_table(
    table: Table, lexicon: Lexicon, gangs: Gangs, owner: Callable[[Place], Gang | None], section: str
) -> int:
    """Of stores or vehicles; it ends at its first empty row. `owner` gives the gang at a cell. Gives its last row."""
    page, last, named = table.page, table.first_row - 1, ""
    by_gang = table.column(GANG)
    for each in gangs.by_name.values() if by_gang is not None and table.column(BASE) is not None else ():
        each.base_stated = True
    rows: list[int] = []
    for row in table.rows:
        if row > last + 1 and (by_gang is None or not page.text(row, by_gang)) and rows:
            break
        rows.append(last := row)
    # Several rows of stock for no named gang are a log, of which no one row is known to be today's.
    if by_gang is None and len(rows) > 1 and table.kind == "stores" and table.column(AMOUNT) is None:
        table.fields.clear()
    for row in rows:
        cells = page.free(row, table.left, table.right)
        if not cells or not table.fields:
            continue
        first = row, min(cells)
        if why := page.why_left_out(first) or ("a total" if headings.label_of(cells[first[1]]) == "total" else ""):
            page.mark(row, cells, "left out", why)
            continue
        text = cells.get(by_gang, "") if by_gang is not None else ""
        named = named if is_nothing(text) or is_ditto(text) else text
        gang = gangs.find(named) if named else owner((row, table.left))
        if gang is None:
            page.mark(row, cells, "unread", "of no gang that has members here")
            continue
        try:
            read = _vehicle_row if table.kind == "vehicles" else _stores_row
            columns = read(table, lexicon, gang, cells, section)
        except Refusal as fault:
            page.ask(first, str(fault), page.row_option(first))
            continue
        for column in [*columns, by_gang] if columns and by_gang is not None else columns:
            page.mark(row, [column], "vehicle" if table.kind == "vehicles" else "stores", table.fields[column])
    return last


def _stores_row(table: Table, lexicon: Lexicon, gang: Gang, cells: dict[int, str], section: str) -> list[int]:
    """Gives the columns that were read."""
    read = []
    item, amount = table.column(ITEM), table.column(AMOUNT)
    if item is not None and amount is not None and item in cells:
        listing = "ammo" if "ammo" in (section, headings.label_of(table.headings[item])) else "stores"
        if add_stock(
            lexicon, gang, cells[item], cells.get(amount, "0" if lexicon.stock(cells[item]) else "1"), listing
        ):
            read += [item, amount]
    for column, text in cells.items():
        field = table.fields.get(column)
        if field == PLAYER:
            gang.set_player(text)
        if (
            field == PLAYER
            or (field == STORES and add_stock(lexicon, gang, table.headings[column], text, ""))
            or (field == SPARE_KIT and _add_spare_kit(lexicon, gang, text))
            or (field == VEHICLE and add_vehicles(lexicon, gang, text))
        ):
            read.append(column)
    return read


def _add_spare_kit(lexicon: Lexicon, gang: Gang, text: str) -> bool:
    _add_things(lexicon, gang, lexicon.kit.read([(text, "weapon")])[0])
    return True


def _vehicle_row(table: Table, lexicon: Lexicon, gang: Gang, cells: dict[int, str], section: str) -> list[int]:
    said = {table.fields[column]: text for column, text in cells.items() if column in table.fields}
    name, status = said.get(VEHICLE, ""), folded(said.get(STATUS, ""))
    kind = vehicle_in(lexicon, said.get(KIND, ""))
    vehicle = structs.replace(kind, name=name or kind.name) if kind else vehicle_in(lexicon, name)
    if vehicle is None:
        return []
    base, flamethrower = (is_yes(said.get(field, "")) for field in (BASE, FLAMETHROWER))
    wreck = bool(re.search("wreck|destroyed|stripped", status))
    add_vehicle(
        gang, NewVehicle(vehicle.item, vehicle.name, base or vehicle.base, flamethrower, "parked" in status, wreck)
    )
    return [column for column in cells if column in table.fields]


def _add_things(lexicon: Lexicon, gang: Gang, things: tuple[Found, ...] | list[Found]) -> None:
    for thing in things:
        item = lexicon.kit.item(thing.id)
        if item.is_stock:
            gang.add_stock(thing.id, thing.count)
        elif item.kind == "vehicle":
            for _ in range(thing.count):
                add_vehicle(gang, NewVehicle(thing.id))
        else:
            gang.spare_kit.append(thing)
            limits.check_number(sum(each.count for each in gang.spare_kit), "a gang’s spare kit", limits.PIECES)
