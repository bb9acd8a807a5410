"""The gangs in a spreadsheet. Nothing is added to a campaign here."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from zcampaign import limits, words
from zcampaign.errors import Refusal
from zcampaign.exchange import headings
from zcampaign.exchange.formulas import ERRORS, unguarded
from zcampaign.exchange.headings import COLUMNS, GANG, KIT, NAME, NOTES, PLAYER, SKILLS, Sheet
from zcampaign.exchange.member_reading import MemberReader
from zcampaign.exchange.sheet_reading import read_sheets
from zcampaign.exchange.spellings import folded, quoted
from zcampaign.play.importing import NewGang, NewMember
from zcampaign.progress import Progress, unheard
from zcampaign.rulebook.pack import Item
from zcampaign.rulebook.rules import Rules

_MOST_FAULTS, _MOST_REMARKS, _MOST_NAMED = 10, 30, 5
_MOST_PIECES = 50_000
_SPREAD = (SKILLS, KIT, NOTES)  # these may take several columns, such as Weapon and Armour
_INVISIBLE = str.maketrans("\xa0\u202f", "  ", "\u200b\ufeff")  # these come with text pasted from a web page


class Roster(NamedTuple):
    source: str  # the file's name
    gangs: tuple[NewGang, ...]
    own_kit: dict[str, Item]
    remarks: tuple[str, ...]  # all that was assumed, left out or made up


class _PastLimit(Refusal):
    """A fault after which no further row is worth reading."""


def read_roster(path: Path, rules: Rules, progress: Progress = unheard) -> Roster:
    sheets, others = read_sheets(path, progress)
    # A sheet of vehicles may well have a Name column too.
    fuller = [sheet for sheet in sheets if headings.columns_in(sheet.headings) - {GANG, PLAYER, NAME, NOTES}] or sheets
    others += [sheet.name for sheet in sheets if sheet not in fuller]
    # A name that is not valid in the system's encoding could not be kept in the journal.
    source = Path(path.name.encode(errors="replace").decode())
    reader = _Reader(source.name, rules, progress)
    if others:
        reader.remarks.append(f"Sheets that are hidden or hold no roster were not read: {_some(others)}.")
    for sheet in fuller:
        several = len(fuller) > 1
        reader.read(sheet, sheet.name if several else source.stem, f"sheet {quoted(sheet.name)}, " * several)
    return reader.roster()


class _Reader:
    def __init__(self, source: str, rules: Rules, progress: Progress) -> None:
        self._source, self._rules, self._progress = source, rules, progress
        self._members = MemberReader(rules)
        self._gangs: dict[str, tuple[str, list[NewMember]]] = {}  # by folded name
        self._players: dict[str, str] = {}
        self._pieces = 0
        self._faults: list[str] = []
        self.remarks: list[str] = []

    def read(self, sheet: Sheet, gang: str, place: str) -> None:
        """A row that names no gang belongs to the one above it, and the first such to `gang`."""
        columns = [headings.column_of(heading) for heading in sheet.headings]
        for column, times in Counter(columns).items():
            if column and times > 1 and column not in _SPREAD:
                both = _some([each for each in sheet.headings if headings.column_of(each) == column])
                fault = f"{both} all head the {column} column. Rename all but one."
                raise Refusal(f"{self._source}, {place}row {sheet.heading_row}: {fault}")
        unread: set[int] = set()
        for number, row in enumerate(sheet.rows, sheet.heading_row + 1):
            self._progress((number - sheet.heading_row) / len(sheet.rows))
            filled = {at: text for at, cell in enumerate(row) if cell and (text := cell.translate(_INVISIBLE).strip())}
            cells = dict.fromkeys(COLUMNS, "")
            for at, text in filled.items():
                if column := columns[at] if at < len(columns) else None:
                    cells[column] = f"{cells[column]}\n{text}".strip()
                else:
                    unread.add(at)
            is_heading = len(filled) > 1 and all(headings.column_of(cells[each]) == each for each in columns if each)
            if not any(cells.values()) or is_heading:
                continue
            gang = cells[GANG] or gang
            try:
                self.remarks += [words.capital(f"{place}row {number}: {each}") for each in self._row(gang, cells)]
            except Refusal as fault:
                self._faults.append(f"{self._source}, {place}row {number}: {fault}")
                if isinstance(fault, _PastLimit) or len(self._faults) >= _MOST_FAULTS:
                    self._stop_at_faults()
        if unread:
            names = dict(enumerate(heading.strip() for heading in sheet.headings))
            shown = [names.get(at) or f"column {at + 1}" for at in sorted(unread)]
            self.remarks.append(
                words.capital(f"{place}columns that a roster does not have were not read: {_some(shown)}.")
            )

    def roster(self) -> Roster:
        self._stop_at_faults()
        gangs = [NewGang(name, self._players.get(id, ""), tuple(rows)) for id, (name, rows) in self._gangs.items()]
        if not any(gang.members for gang in gangs):
            raise Refusal(f"{self._source} has nobody under its headings.")
        remarks = [*self._assumed(), *self.remarks]
        for gang in gangs:
            if not gang.members:
                remarks.append(f"{quoted(gang.name)} has no members, and is left out.")
            if twins := [
                name for name, times in Counter(each.details.name for each in gang.members).items() if times > 1
            ]:
                remarks.append(f"{gang.name} have more than one member called {_some(twins)}. Each is kept.")
        if len(remarks) > _MOST_REMARKS:
            remarks[_MOST_REMARKS:] = [f"…and {len(remarks) - _MOST_REMARKS:,} more."]
        kept = tuple(gang for gang in gangs if gang.members)
        return Roster(self._source, kept, self._members.kit.own, (*self._made_up(), *remarks))

    def _row(self, gang: str, cells: dict[str, str]) -> list[str]:
        for column, text in cells.items():
            if text in ERRORS:
                raise Refusal(f"the {column} cell shows the error {text}. Type ' before text that starts with =.")
        cells = {column: unguarded(text) for column, text in cells.items()}
        gang = limits.check_name(unguarded(gang), "a gang’s name")
        gang, members = self._gangs.setdefault(folded(gang), (gang, []))
        if len(self._gangs) > limits.GANGS:
            raise _PastLimit(f"a campaign can have {limits.GANGS} gangs at most.")
        remarks = []
        if player := limits.check_name(cells[PLAYER], "a player’s name", needed=False):
            first = self._players.setdefault(folded(gang), player)
            if folded(first) != folded(player):
                remarks.append(f"{gang} are played by {first}, so {quoted(player)} is not kept.")
        if not any(text for column, text in cells.items() if column not in (GANG, PLAYER)):
            return remarks
        if len(members) >= limits.MEMBERS:
            raise _PastLimit(f"a gang can have {limits.MEMBERS} members at most.")
        member, about_kit = self._members.read(cells)
        members.append(member)
        self._pieces += self._members.kit.pieces(member.kit)
        if self._pieces > _MOST_PIECES:
            raise _PastLimit(f"a roster can have {_MOST_PIECES:,} pieces of kit at most.")
        return remarks + about_kit

    def _stop_at_faults(self) -> None:
        if self._faults:
            raise Refusal("\n".join(self._faults))

    def _assumed(self) -> list[str]:
        return [
            f"No {column} is given for {_some(names)}: taken as {self._rules.name(self._members.usual(column))}."
            for column, names in self._members.left_empty.items()
        ]

    def _made_up(self) -> list[str]:
        remarks = []
        for item in self._members.kit.own.values():
            near = self._members.kit.catalogue.nearest(item.name, 0.75)
            remark = f"The catalogue has no {quoted(item.name)}, so it is kept as the club’s own item."
            remarks.append(f"{remark} The nearest is “{near}”." if near else remark)
        return remarks


def _some(names: list[str]) -> str:
    more = [f"{len(names) - _MOST_NAMED:,} more"] if len(names) > _MOST_NAMED else []
    return words.listed([*map(quoted, names[:_MOST_NAMED]), *more])
