"""What a roster would add, shown before anything is."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.exchange import importing
from zcampaign.exchange.roster_reading import Roster
from zcampaign.play.importing import NewGang, NewMember
from zcampaign_ui.desk import Desk
from zcampaign_ui.widgets.form import Form
from zcampaign_ui.widgets.inputs import Chooser
from zcampaign_ui.widgets.layout import STRETCH, Card, box, column, row
from zcampaign_ui.widgets.showing import Pager, Slot
from zcampaign_ui.widgets.text import Line, Text, caption

_ACROSS, _A_PAGE = 4, 12


class _Listed(NamedTuple):
    gang: NewGang
    member: NewMember


class Preview(Form):
    def __init__(
        self, parent: QWidget, desk: Desk, roster: Roster, add: Callable[[tuple[NewGang, ...]], object]
    ) -> None:
        super().__init__(parent, f"Import {roster.source}", 1000)
        self._desk, self._roster = desk, roster
        self._there = importing.already_there(roster, desk.overview)
        options = [("skip", "Leave out"), ("copy", "Add under a numbered name")]
        self._existing = Chooser("Gangs that are already there", options, changed=self._present)
        self._count = Line(style="strong")
        self._pager = Pager("members", _A_PAGE, self._present)
        self._page: Slot[tuple[_Listed, ...]] = Slot(self._cards)
        self._why_not = Text(tone="bad")
        self._add = self.button("Import", lambda: add(self._gangs()), primary=True)
        foot = "Each gang gets a base vehicle, and no food, fuel or ammo unless its kit lists some. "
        foot += "A backup is made first, and Undo takes the whole import back."
        head = row(self._count, STRETCH, self._pager)
        parts = self._clash(), self._remarks(), head, self._why_not, self._page, Text(foot, "small", "muted")
        for each in (self._pager, self._page, self._why_not):
            each.setParent(self)  # or showing it would open a window of its own
        self._present()
        self.ask(*parts, buttons=[self._add], height=540 if self._there else 0)  # room for those left out

    def _gangs(self) -> tuple[NewGang, ...]:
        return importing.arrivals(self._roster, self._desk.overview, self._existing.value())

    def _present(self) -> None:
        gangs = self._gangs()
        why_not = importing.why_not(gangs, self._desk.overview)
        self._add.unless(why_not)
        self._why_not.say(why_not)
        self._why_not.setVisible(bool(why_not))
        self._count.say(f"To add: {importing.headcount(gangs)}")
        self._page.present(tuple(self._pager.page_of([_Listed(gang, each) for gang in gangs for each in gang.members])))

    def _clash(self) -> QWidget | None:
        if not self._there:
            return None
        text = Text(f"The campaign already has {words.listed(self._there)}. A gang is never merged or replaced.")
        self._existing.setMinimumContentsLength(24)
        return Card(row((text, 1), self._existing, gap=12, pad=12)).dress(border="accent")

    def _remarks(self) -> QWidget | None:
        if not self._roster.remarks:
            return None
        texts = map(Text, self._roster.remarks)
        return Card(column(caption("Check these"), *texts, gap=4, pad=12)).dress(border="accent")

    def _cards(self, page: tuple[_Listed, ...]) -> QWidget:
        parts = []
        for gang in {each.gang.name: each.gang for each in page}.values():
            about = words.dotted(gang.player and f"played by {gang.player}", words.counted(len(gang.members), "member"))
            parts.append(row(Line(gang.name, "name"), Line(about, tone="muted"), STRETCH))
            cards: list[QWidget] = [self._card(each.member) for each in page if each.gang.name == gang.name]
            cards += [QWidget() for _ in range(-len(cards) % _ACROSS)]
            parts += [row(*((card, 1) for card in cards[at : at + _ACROSS])) for at in range(0, len(cards), _ACROSS)]
        return box(column(*parts))

    def _card(self, member: NewMember) -> Card:
        details, name = member.details, self._desk.rules.name
        traits = map(name, (details.quality, details.age, details.gender, details.background))
        skills = words.dotted(
            ", ".join(map(name, details.skills)), f"{details.experience} XP" * bool(details.experience)
        )
        lines = [
            Line(details.name, "strong").filling(),
            Text(words.dotted(*traits), "small"),
            Text(skills, "small") if skills else None,
            Text(importing.describe_kit(self._desk.rules, self._roster, member), "small"),
            Line(details.notes, "small", "muted").filling() if details.notes else None,
        ]
        return Card(column(*lines, STRETCH, gap=2, pad=10))
