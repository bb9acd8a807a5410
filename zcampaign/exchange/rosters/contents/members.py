"""One person's cells as a member."""

import re

from msgspec import structs

from zcampaign import limits
from zcampaign.exchange.books.cells import Place
from zcampaign.exchange.rosters.contents.entry_cells import Cells, text_of
from zcampaign.exchange.rosters.contents.faults import asking
from zcampaign.exchange.rosters.layout.tables import Table
from zcampaign.exchange.rosters.text.counts import whole_number
from zcampaign.exchange.rosters.text.headings import (
    AMOUNT,
    EARNED,
    EXPERIENCE,
    KIT,
    MARKS,
    NAME,
    NOTES,
    SKILLS,
    STATUS,
    SURNAME,
    TRAITS,
)
from zcampaign.exchange.rosters.text.labels import amount_in
from zcampaign.exchange.rosters.text.lexicon import Lexicon
from zcampaign.exchange.rosters.text.plain import folded, quoted
from zcampaign.exchange.rosters.text.spellings import is_yes
from zcampaign.exchange.rosters.text.status import FIT, Status, name_and_status, status_in
from zcampaign.exchange.rosters.text.traits import experience
from zcampaign.play.gangs.importing import NewMember
from zcampaign.play.gangs.members import Details
from zcampaign.rulebook.rolling import Found

_LIST_NUMBER = re.compile(r"^(?:\d{1,3}[.)]|[-*•]) +")
_ARMOUR = re.compile(r"(?:body )?(?:armou?r|protection)(?: worn| type)?:?", re.I)


class MemberReader:
    def __init__(self, table: Table, lexicon: Lexicon) -> None:
        self._table, self._page, self._lexicon = table, table.page, lexicon

    def name_and_status(self, cells: Cells) -> tuple[str, Status]:
        written = f"{text_of(cells, NAME)} {text_of(cells, SURNAME)}".strip()
        has_headings = self._table.first_row > self._table.top
        name, status = name_and_status(written if has_headings else _LIST_NUMBER.sub("", written))
        for place, text in cells[STATUS]:
            said = status_in(text, self._table.headings[place[1]])
            if said is None:
                self._page.unmark(place)
            elif said != FIT and not status.fate:
                status = said
        for place, text in cells[NOTES] if status == FIT else ():
            if status_in(text) not in (None, FIT):
                advice = f"is only kept as a note. To have it count, put it in a {STATUS} column."
                self._page.remark(place, f"{quoted(text)} {advice}")
        return limits.check_name(name, "a member’s name"), status

    def member(self, name: str, status: Status, cells: Cells, name_place: Place) -> NewMember:
        age, gender, quality, background = (self._trait(field, cells, name, name_place) for field in TRAITS)
        notes = limits.check_note("\n".join(text for _, text in cells[NOTES]), "a note")
        earned, marks = self._from_a_season(cells)
        total = min(self._experience(cells, EXPERIENCE) + earned, limits.STOCK)
        details = Details(name, age, gender, quality, background, self._skills(cells), notes, total)
        return NewMember(details, self.kit(cells), status.fate, status.injured_days, marks)

    def _from_a_season(self, cells: Cells) -> tuple[int, tuple[str, ...]]:
        """The experience earned, and the wounds and advances. A campaign with no season leaves them unread."""
        if not self._lexicon.rules.pack.advances:
            for place, _ in (*cells[EARNED], *cells[MARKS]):
                self._page.unmark(place)
            return 0, ()
        ids: list[str] = []
        for place, text in cells[MARKS][:1]:
            ids, unknown = self._lexicon.marks.read(limits.check_note(text, "a list of wounds and advances"))
            self._remark(place, [f"{quoted(name)} is no wound or advance here, and is left out." for name in unknown])
        return self._experience(cells, EARNED), tuple(ids)

    def _trait(self, field: str, cells: Cells, name: str, name_place: Place) -> str:
        place, text = cells[field][0] if cells[field] else (name_place, "")
        with asking(self._page, place):
            return self._lexicon.traits.trait(field, text, name)
        return self._lexicon.traits.usual(field)

    def _skills(self, cells: Cells) -> tuple[str, ...]:
        skills: list[str] = []
        for place, text in cells[SKILLS]:
            with asking(self._page, place):
                skills += self._lexicon.traits.skills(self._unticked(place, text))
                self._lexicon.traits.check_skills(skills)
        return tuple(dict.fromkeys(skills))

    def _experience(self, cells: Cells, field: str) -> int:
        for place, text in cells[field][:1]:
            with asking(self._page, place):
                return experience(text)
        return 0

    def kit(self, cells: Cells) -> tuple[Found, ...]:
        listed: list[Found] = []
        for place, text in cells[KIT]:
            is_armour = _ARMOUR.fullmatch(self._table.headings.get(place[1], ""))
            with asking(self._page, place):
                things, remarks = self._lexicon.kit.listed_in(
                    self._unticked(place, text), "armour" if is_armour else "weapon"
                )
                listed += self._counted(things, place, dict(cells[AMOUNT]))
                self._remark(place, remarks)
        for place, _ in cells[KIT][:1]:
            with asking(self._page, place):
                kit, remarks = self._lexicon.kit.assembled(listed)
                self._remark(place, remarks)
                return kit
        return ()

    def _counted(self, things: list[Found], place: Place, amounts: dict[Place, str]) -> list[Found]:
        """With the quantity that stands to their right, if the cell lists just one thing."""
        beside = place[0], place[1] + 1
        if beside not in amounts:
            return things
        number = amount_in(amounts[beside])
        if number is None or len(things) != 1 or things[0].count != 1:
            self._page.unmark(beside)
            return things
        return [structs.replace(things[0], count=number)] if number else []

    def _remark(self, place: Place, remarks: list[str]) -> None:
        for remark in remarks:
            self._page.remark(place, remark)

    def _unticked(self, place: Place, text: str) -> str:
        """A tick or a count stands for whatever heads its column."""
        heading = self._table.headings.get(place[1], "")
        is_item = bool(self._lexicon.kit.catalogue.meanings(heading))
        if is_yes(text) and heading:
            if is_item or self._lexicon.is_a(SKILLS, heading):
                return heading
            return "" if folded(text) == "x" else heading
        number = whole_number(text)
        return f"{heading} x{number}" if number and self._lexicon.item(heading, "weapon", "enhancement") else text
