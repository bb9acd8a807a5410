"""Reading the people of one table into their gangs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec import structs

from zcampaign import limits
from zcampaign.errors import Refusal
from zcampaign.exchange.books.cells import Place
from zcampaign.exchange.formulas import ERRORS
from zcampaign.exchange.rosters import headings, members
from zcampaign.exchange.rosters.belongings import add_vehicles
from zcampaign.exchange.rosters.columns import has_traits
from zcampaign.exchange.rosters.gangs import Gang, Gangs, PastLimit
from zcampaign.exchange.rosters.headings import (
    EXPERIENCE,
    GANG,
    KIT,
    NAME,
    NOTES,
    PLAYER,
    SKILLS,
    STATUS,
    STORES,
    SURNAME,
    TRAITS,
    VEHICLE,
)
from zcampaign.exchange.rosters.labels import amount_in
from zcampaign.exchange.rosters.lexicon import Lexicon
from zcampaign.exchange.rosters.members import Status
from zcampaign.exchange.rosters.rows import Entry
from zcampaign.exchange.rosters.tables import Table
from zcampaign.exchange.rosters.vocabulary import Unclear, folded, is_ditto, is_nothing, is_yes
from zcampaign.play.gangs.importing import NewMember
from zcampaign.play.gangs.members import Details
from zcampaign.rulebook.pack import ItemKind

_UNDER_LABEL = {"dead": Status("dead"), "gone": Status("gone"), "injured": Status(injured_days=1)}
_RETIRED = "retired with the gang"  # as our own workbook says it

Cell = tuple[Place, str]


class PeopleReader:
    def __init__(self, table: Table, lexicon: Lexicon, gangs: Gangs, gang: str, section: str) -> None:
        """`gang` is whose the rows are until one says otherwise, and `section` a fate that the title gives them all."""
        self._table, self._page, self._lexicon, self._gangs = table, table.page, lexicon, gangs
        self._gang, self._section = gang, section
        self._above: dict[int, tuple[int, str]] = {}  # by column: the last text, and the row down to which it is merged
        self._stock: dict[tuple[Gang, int], list[Cell]] = {}
        self.gang_from: list[tuple[int, Gang]] = []  # the row at which each gang starts

    def read(self, entries: list[Entry], step: Callable[[], object]) -> None:
        for entry in entries:
            step()
            self._gang = entry.gang or self._gang
            cells = {} if entry.gang else self._cells(entry)
            first = entry.rows[0], self._table.column(NAME) or 0
            with self._asking(first):
                self._read_entry(entry, cells, first)
        self._read_stock()

    @contextmanager
    def _asking(self, place: Place) -> Iterator[None]:
        """Turns a fault into a question about that cell, so that the rest can still be read."""
        try:
            yield
        except Unclear as unclear:
            self._page.ask(place, str(unclear), f'--word "{unclear.text}=MEANING"', unclear.word)
        except Refusal as fault:
            self._page.ask(place, str(fault), self._page.row_option(place))
            if isinstance(fault, PastLimit):
                raise

    def _cells(self, entry: Entry) -> dict[str, list[Cell]]:
        """By field, with ditto marks and merged cells filled in from above."""
        page, found = self._page, dict[str, list[Cell]]()
        for row in entry.rows:
            for column, field in self._table.fields.items():
                place = row, column
                text = "" if place in page.marks else page.text(*place)
                until, above = self._above.get(column, (-1, ""))
                if text and (why := page.why_left_out(place)):
                    page.mark(row, [column], "left out", why)
                    continue
                page.mark(row, [column] if text else [], "gang" if field in (GANG, PLAYER) else "member", field)
                if (is_ditto(text) and (field != NAME or row != entry.rows[0])) or (not text and row <= until):
                    text = above if row == entry.rows[0] else ""
                elif text:
                    self._above[column] = page.span(*place).bottom, text
                if text:
                    found.setdefault(field, []).append((place, text))
        return found

    def _read_entry(self, entry: Entry, cells: dict[str, list[Cell]], first: Place) -> None:
        named = _text(cells, GANG)
        self._gang = self._gang if is_nothing(named) else named
        if any(folded(text) == _RETIRED for _, text in cells.get(STATUS, ())):
            self._page.mark(first[0], self._table.headings, "left out", "of a gang that has retired")
            return
        gang = self._gangs.named(self._gang)
        if not self.gang_from or self.gang_from[-1][1] is not gang:
            self.gang_from.append((first[0], gang))
        if not is_nothing(player := _text(cells, PLAYER)) and (remark := gang.set_player(player)):
            self._page.remark(first, remark)
        if not entry.is_person:
            return
        self._check_cells(entry, cells)
        self._add(gang, self._member(entry, cells, first))
        for place, text in cells.get(STORES, ()):
            self._stock.setdefault((gang, place[1]), []).append((place, text))
        for place, text in cells.get(VEHICLE, ()):
            if not is_nothing(text) and not add_vehicles(self._lexicon, gang, text, once=True):
                del self._page.marks[place]

    def _check_cells(self, entry: Entry, cells: dict[str, list[Cell]]) -> None:
        page, row, right = self._page, entry.rows[0], self._table.right
        for field, found in cells.items():
            for place, _ in found:
                if (text := page.rows[place[0]].get(place[1])) in ERRORS:
                    raise Refusal(f"the {field} cell shows the error {text}. Type ' before text that starts with =.")
        # A list with commas and no quotes round it pushes the rest of its row to the right.
        if (
            page.sheet.separator in (",", ";")
            and page.text(row, right)
            and (extra := page.free(row, right + 1, right + 1))
        ):
            last, listed = self._table.fields.get(right), self._lexicon.kit.is_known
            if (last == KIT and listed(extra[right + 1])) or (
                last == SKILLS and self._lexicon.is_a(SKILLS, extra[right + 1])
            ):
                for column in range(right + 1, right + 1 + len(page.rows[row])):
                    if not page.text(row, column):
                        break
                    cells.setdefault(last, []).append(((row, column), page.text(row, column)))
                    page.mark(row, [column], "member", last)
            elif last == NOTES and (listed(page.text(row, right)) or not has_traits(self._table)):
                separator = page.sheet.separator
                raise Refusal(
                    f"it has more cells than there are headings. Put quotes round a cell with “{separator}” in it."
                )

    def _member(self, entry: Entry, cells: dict[str, list[Cell]], first: Place) -> NewMember:
        reader = self._lexicon.members
        name, status = members.name_and_status(f"{_text(cells, NAME)} {_text(cells, SURNAME)}".strip())
        name = limits.check_name(name, "a member’s name")
        for place, text in cells.get(STATUS, ()):
            if (said := members.status(text, self._table.headings[place[1]])) is None:
                del self._page.marks[place]
            elif said != Status():
                status = said
        status = status if status != Status() else _UNDER_LABEL.get(entry.section or self._section, status)
        if status != Status() and not has_traits(self._table):
            age, gender, quality, background = map(reader.usual, TRAITS)
            return NewMember(Details(name, age, gender, quality, background), (), *status)
        traits = {column: reader.usual(column) for column in TRAITS}
        for column in TRAITS:
            place, text = cells.get(column, [(first, "")])[0]
            with self._asking(place):
                traits[column] = reader.trait(column, text, name)
        skills: list[str] = []
        for place, text in cells.get(SKILLS, ()):
            with self._asking(place):
                skills += reader.skills(self._unticked(place, text))
                reader.check_skills(skills)
        notes = limits.check_note("\n".join(text for _, text in cells.get(NOTES, ())), "a note")
        age, gender, quality, background = traits.values()
        details = Details(name, age, gender, quality, background, tuple(dict.fromkeys(skills)), notes)
        for place, text in cells.get(EXPERIENCE, ())[:1]:
            with self._asking(place):
                details = structs.replace(details, experience=members.experience(text))
        return structs.replace(self._with_kit(details, cells.get(KIT, [])), **status._asdict())

    def _with_kit(self, details: Details, cells: list[Cell]) -> NewMember:
        listed: list[tuple[str, ItemKind]] = []
        for place, text in cells:
            is_armour = headings.plain(self._table.headings.get(place[1], "")) in ("armour", "armor", "protection")
            listed.append((self._unticked(place, text), "armour" if is_armour else "weapon"))
        for place, _ in cells[:1]:
            with self._asking(place):
                kit, remarks = self._lexicon.kit.read(listed)
                self._gangs.count_pieces(self._lexicon.kit.pieces(kit))
                for remark in remarks:
                    self._page.remark(place, remark)
                return NewMember(details, kit)
        return NewMember(details)

    def _unticked(self, place: Place, text: str) -> str:
        """A tick stands for whatever heads its column."""
        heading = self._table.headings.get(place[1], "")
        if not (is_yes(text) and heading):
            return text
        is_named = self._lexicon.kit.catalogue.meanings(heading) or self._lexicon.is_a(SKILLS, heading)
        return heading if is_named else "" if folded(text) == "x" else text

    def _add(self, gang: Gang, member: NewMember) -> None:
        """A list of the dead or injured may name somebody who is on the roster already."""
        if member.fate or member.injured_days is not None:
            for at, other in enumerate(gang.members if not has_traits(self._table) else ()):
                if (
                    folded(other.details.name) == folded(member.details.name)
                    and not other.fate
                    and other.injured_days is None
                ):
                    gang.members[at] = structs.replace(other, fate=member.fate, injured_days=member.injured_days)
                    return
        if (
            len(gang.members) >= limits.MEMBERS
            and sum(not each.fate for each in [*gang.members, member]) > limits.MEMBERS
        ):
            raise PastLimit(f"a gang can have {limits.MEMBERS} members at most.")
        gang.members.append(member)

    def _read_stock(self) -> None:
        """A figure on one of a gang's rows is its stock. Figures on several may be shares, costs or copies."""
        for (gang, column), cells in self._stock.items():
            item, amount = self._lexicon.stock(self._table.headings[column]), amount_in(cells[0][1])
            for place, _ in cells:
                self._page.marks.pop(place, None)
            if len(cells) == 1 and item and amount is not None:
                with self._asking(cells[0][0]):
                    gang.add_stock(item, amount)
                    self._page.mark(cells[0][0][0], [column], "stores", STORES)


def _text(cells: dict[str, list[Cell]], field: str) -> str:
    return cells[field][0][1] if field in cells else ""
