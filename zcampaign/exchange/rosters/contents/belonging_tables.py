"""Reading a table of stores, vehicles or emblems."""

import re
from collections.abc import Callable

from msgspec import structs

from zcampaign import limits
from zcampaign.art import colours, icons
from zcampaign.exchange.rosters.contents.belongings import add_stock, add_things, add_vehicles
from zcampaign.exchange.rosters.contents.faults import asking
from zcampaign.exchange.rosters.contents.gangs import Gang, Gangs
from zcampaign.exchange.rosters.contents.owners import Owners
from zcampaign.exchange.rosters.layout.blocks import close_table, mark_headings
from zcampaign.exchange.rosters.layout.tables import Table
from zcampaign.exchange.rosters.reading import Kind
from zcampaign.exchange.rosters.text.headings import (
    AMOUNT,
    BASE,
    COLOUR,
    EMBLEM,
    FLAMETHROWER,
    GANG,
    ITEM,
    KIND,
    KIT,
    MOTTO,
    NOTES,
    PLAYER,
    SPARE_KIT,
    STATUS,
    STORES,
    VEHICLE,
)
from zcampaign.exchange.rosters.text.labels import BELONGINGS, amount_in, label_of
from zcampaign.exchange.rosters.text.lexicon import Lexicon
from zcampaign.exchange.rosters.text.plain import folded
from zcampaign.exchange.rosters.text.spellings import is_ditto, is_nothing, is_yes
from zcampaign.exchange.rosters.text.vehicles import vehicle_in
from zcampaign.play.gangs.importing import NewVehicle

_WRECKED = re.compile("wreck|destroyed|stripped")
_EMBLEMS = {folded(word): icon for icon, word in icons.EMBLEMS.items()}
_COLOURS = {folded(word): number for number, word in enumerate(colours.GANGS)}


class BelongingsReader:
    def __init__(self, table: Table, lexicon: Lexicon, gangs: Gangs, owners: Owners) -> None:
        self._table, self._page, self._lexicon, self._gangs, self._owners = table, table.page, lexicon, gangs, owners
        self._gang_column = table.column(GANG)
        self._gang_name = ""  # the last in that column
        over = self._page.free(table.top - 1, table.left, table.right)
        self._listing = label_of(next(iter(over.values()), self._page.sheet.name))
        if self._listing in BELONGINGS and not self._page.left_out:
            self._page.mark(table.top - 1, list(over)[:1], "heading", self._listing)

    def read(self) -> None:
        table, rows = self._table, self._own_rows()
        if self._gang_column is not None and table.column(BASE) is not None:
            for gang in self._gangs.by_name.values():
                gang.base_stated = True
        # Several rows of stock for no named gang are a log, of which no one row is known to be today's.
        if table.kind == "stores" and len(rows) > 1 and self._gang_column is None and table.column(AMOUNT) is None:
            table.fields.clear()
        for row in rows if table.fields else ():
            if cells := self._page.free(row, table.left, table.right):
                with asking(self._page, (row, min(cells))):
                    self._read_row(row, cells)
        mark_headings(table)
        close_table(table, table.kind.capitalize(), rows[-1] if rows else table.first_row - 1)

    def _own_rows(self) -> list[int]:
        """Down to the first empty row, unless the row after that names a gang."""
        rows: list[int] = []
        for row in self._table.rows:
            names_gang = self._gang_column is not None and self._page.text(row, self._gang_column)
            if rows and row > rows[-1] + 1 and not names_gang:
                break
            rows.append(row)
        return rows

    def _read_row(self, row: int, cells: dict[int, str]) -> None:
        page, first = self._page, min(cells)
        why = "" if self._table.fields.get(first) == STORES else page.why_left_out((row, first))
        if why or label_of(cells[first]) == "total":
            page.mark(row, cells, "left out", why or "a total")
            return
        for column in [column for column in cells if page.why_left_out((row, column))]:
            page.mark(row, [column], "left out", page.why_left_out((row, column)))
            del cells[column]
        if self._give_to_member(row, cells):
            return
        if (gang := self._gang_of(row, cells)) is None:
            page.mark(row, cells, "unread", "of no gang that is on a roster here")
            return
        readers: dict[str, tuple[Callable[[Gang, dict[int, str]], list[int]], Kind]] = {
            "stores": (self._read_stores, "stores"),
            "vehicles": (self._read_vehicle, "vehicle"),
            "emblems": (self._read_emblem, "gang"),
        }
        reader, kind = readers[self._table.kind]
        read = reader(gang, cells)
        if read and self._gang_column in cells:
            page.mark(row, [self._gang_column], "gang", GANG)
        for column in read:
            field = self._table.fields[column]
            page.mark(row, [column], "gang" if field == PLAYER else kind, field)

    def _give_to_member(self, row: int, cells: dict[int, str]) -> bool:
        """“Shotgun | Ada | 1”, in a list that says who carries what. Whether the row is like that."""
        item, amount = self._table.column(ITEM), self._table.column(AMOUNT)
        if item is None or amount is None or not self._lexicon.kit.is_known(cells.get(item, "")):
            return False
        count = amount_in(cells.get(amount, "1"))
        for column in sorted(cells.keys() - {item, amount, self._gang_column}):
            if count and (gang := self._gangs.with_fit(cells[column])):
                kit = [structs.replace(each, count=each.count * count) for each in self._lexicon.kit.read(cells[item])]
                self._gangs.count_pieces(self._lexicon.kit.pieces(tuple(kit)))
                gang.give(cells[column], kit)
                self._page.mark(row, [item, amount, column], "member", f"{KIT} of {cells[column]}")
                return True
        return False

    def _gang_of(self, row: int, cells: dict[int, str]) -> Gang | None:
        text = cells.get(self._gang_column, "") if self._gang_column is not None else ""
        if not (is_nothing(text) or is_ditto(text)):
            self._gang_name = text
        return self._gangs.find(self._gang_name) if self._gang_name else self._owners.at((row, self._table.left))

    def _read_stores(self, gang: Gang, cells: dict[int, str]) -> list[int]:
        """Gives the columns that were read."""
        table, lexicon = self._table, self._lexicon
        read = [column for column, text in cells.items() if self._read_stores_cell(gang, column, text)]
        item, amount = table.column(ITEM), table.column(AMOUNT)
        if item is not None and amount is not None and item in cells:
            listing = "ammo" if "ammo" in (self._listing, label_of(table.headings[item])) else "stores"
            # With no figure, a supply is a template's unused line, and a weapon is one weapon.
            figure = cells.get(amount, "0" if lexicon.stock(cells[item]) else "1")
            if add_stock(lexicon, gang, cells[item], figure, listing):
                read += [column for column in (item, amount) if column in cells]
        return read

    def _read_stores_cell(self, gang: Gang, column: int, text: str) -> bool:
        lexicon, field = self._lexicon, self._table.fields.get(column)
        if field == PLAYER:
            return not gang.set_player(text)
        if field == STORES:
            return add_stock(lexicon, gang, self._table.headings[column], text, "")
        if field == SPARE_KIT:
            add_things(lexicon, gang, lexicon.kit.read(text))
            return True
        return field == VEHICLE and add_vehicles(lexicon, gang, text)

    def _read_vehicle(self, gang: Gang, cells: dict[int, str]) -> list[int]:
        fields = self._table.fields
        said = {fields[column]: text for column, text in cells.items() if column in fields}
        name, status = said.get(VEHICLE, ""), folded(said.get(STATUS, ""))
        kind = vehicle_in(self._lexicon, said.get(KIND, ""))
        vehicle = structs.replace(kind, name=name or kind.name) if kind else vehicle_in(self._lexicon, name)
        if vehicle is None:
            return []
        gang.add_vehicle(
            NewVehicle(
                vehicle.item,
                vehicle.name,
                base=vehicle.base or is_yes(said.get(BASE, "")),
                flamethrower=is_yes(said.get(FLAMETHROWER, "")),
                parked="parked" in status,
                wreck=bool(_WRECKED.search(status)),
                notes="\n".join(text for column, text in cells.items() if fields.get(column) == NOTES),
            )
        )
        return [column for column in cells if fields.get(column, GANG) != GANG]

    def _read_emblem(self, gang: Gang, cells: dict[int, str]) -> list[int]:
        fields = self._table.fields
        said = {fields[column]: text for column, text in cells.items()}
        gang.motto = limits.check_name(said.get(MOTTO, ""), "a motto", needed=False)
        gang.emblem = _EMBLEMS.get(folded(said.get(EMBLEM, "")), "")
        gang.colour = _COLOURS.get(folded(said.get(COLOUR, "")))
        is_read = {MOTTO: True, EMBLEM: bool(gang.emblem), COLOUR: gang.colour is not None}
        return [column for column in cells if is_read.get(fields[column])]
