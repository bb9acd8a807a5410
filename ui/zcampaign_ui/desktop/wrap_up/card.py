"""One gang's wrap-up: its haul, and what became of its members."""

from functools import partial

from msgspec import structs
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from zcampaign import limits
from zcampaign.reports.gangs.member_offers import edit_offer
from zcampaign.reports.gangs.members import Person
from zcampaign.reports.to_settle import Owed
from zcampaign.reports.wrap_up.hauls import HaulLine, WrapUpView, ammo_used_offers, find_offers
from zcampaign.reports.wrap_up.outcomes import outcome_offers
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs.member_menu import fill_recruits
from zcampaign_ui.desktop.offers import fill_menu
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.to_settle import settle_buttons
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid, Slot
from zcampaign_ui.desktop.widgets.inputs import Number
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Dot, Line, caption

_EXPECTED, _OUTCOME, _QUALITY, _NOTES = 76, 176, 96, 60


def _head(text: str, width: int) -> QWidget:
    head = caption(text)
    head.setFixedWidth(width)
    head.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return head


class HaulRow(QWidget):
    def __init__(self, client: Client, line: HaulLine) -> None:
        super().__init__()
        self._client, self._line = client, line
        self._expected = Line(tone="muted")
        self._expected.setFixedWidth(px(_EXPECTED))
        self._expected.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._found = Number(f"{line.title} found", line.actual, limits.STOCK, changed=self._set_found)
        self._used = Number(f"{line.title} used", line.used, limits.STOCK, changed=self._set_used)
        used = self._used if line.set_used else QWidget()
        used.setFixedWidth(self._found.width())
        self.setLayout(row(Dot(line.colour), (Line(line.title).filling(), 1), self._expected, self._found, used, gap=6))
        self.present(line)

    def present(self, line: HaulLine) -> None:
        self._line = line
        self._expected.say(str(line.expected))
        self._found.present(line.actual)
        self._used.present(line.used)

    def _set_found(self, count: int) -> None:
        if not self._client.take(self._line.set_found, actual=count):
            self.present(self._line)

    def _set_used(self, count: int) -> None:
        if self._line.set_used and not self._client.take(self._line.set_used, used=count):
            self.present(self._line)


class MemberRow(QWidget):
    def __init__(self, client: Client, member: Person) -> None:
        super().__init__()
        self._client, self._member = client, member
        self._name = Line().filling()
        self._outcome = (
            Button("", small=True)
            .squeezable(left=True)
            .opening(lambda menu: fill_menu(self, client, menu, client.read(outcome_offers, member.id)))
        )
        self._quality = Button("", small=True).squeezable(left=True).opening(self._fill_qualities)
        self._experience = Number(f"Experience of {member.name}", 0, limits.STOCK, changed=self._set_experience)
        notes = Button("Notes", self._edit, small=True).named(f"Notes on {member.name}")
        for button, width in ((self._outcome, _OUTCOME), (self._quality, _QUALITY), (notes, _NOTES)):
            button.setFixedWidth(px(width))
        self.setLayout(row((self._name, 1), self._outcome, self._quality, self._experience, notes, gap=6))
        self.present(member)

    def present(self, member: Person) -> None:
        self._member = member
        self._name.say(member.name, "muted" if member.fate else "bad" if member.down else "plain")
        hurt = member.fate or member.down or member.injured_days is not None
        self._outcome.say("Down: what then?" if member.down else member.status[0].text if hurt else "Unhurt")
        self._outcome.dress("primary" if member.down else "plain")
        self._outcome.named(f"Outcome for {member.name}")
        self._quality.say(self._client.rules.name(member.details.quality))
        self._quality.named(f"Quality of {member.name}")
        self._experience.present(member.details.experience)

    def _set_experience(self, experience: int) -> None:
        self._change(experience=experience)

    def _change(self, **changes: object) -> None:
        self._client.service.catch_up()  # so that another window's changes to their other details are kept
        edit = self._client.read(edit_offer, self._member.id)
        self._client.take(edit, details=structs.replace(self._member.details, **changes))

    def _fill_qualities(self, menu: Menu) -> None:
        for id, quality in self._client.rules.pack.qualities.items():
            promote = partial(self._change, quality=id)
            menu.item(quality.name, promote, ticked=id == self._member.details.quality)

    def _edit(self) -> None:
        from zcampaign_ui.desktop.gangs.member_form import edit_member  # the form is loaded on first use

        edit_member(self, self._client, self._client.read(edit_offer, self._member.id), focus_notes=True)


class WrapUpCard(Card):
    def __init__(self, client: Client, view: WrapUpView) -> None:
        super().__init__(stripe=theme.gang_colour(view.colour))
        self._client, self._view = client, view
        self._name = Line(style="name", size=1.15).filling()
        self._haul: Grid[HaulLine] = Grid(partial(HaulRow, client), lambda line: line.item, gap=3)
        self._members: Grid[Person] = Grid(partial(MemberRow, client), lambda member: member.id, gap=3)
        self._waiting: Slot[tuple[Owed, ...]] = Slot(self._waiting_list)
        number = Number.width_of_one()
        loot_head = row(
            (caption("Loot").filling(), 1),
            _head("Expected", px(_EXPECTED)),
            _head("Found", number),
            _head("Used", number),
            gap=6,
        )
        heads = (("Outcome", px(_OUTCOME)), ("Quality", px(_QUALITY)), ("Experience", number), ("", px(_NOTES)))
        people_head = row((caption("Survivors").filling(), 1), *(_head(*head) for head in heads), gap=6)
        other = Button("Another find", small=True).named(f"Another find for {view.name}").opening(self._fill_finds)
        ammo = Button("Ammo used", small=True).named(f"Ammo used by {view.name}").opening(self._fill_ammo)
        recruit = Button("Survivor found", small=True).named(f"Survivor found by {view.name}")
        recruit.opening(partial(fill_recruits, self, client, view.id))
        halves: list[tuple[QLayout, int]] = [
            (column(loot_head, self._haul, STRETCH, gap=4), 5),
            (column(people_head, self._members, STRETCH, gap=4), 7),
        ]
        layout = column(row((self._name, 1), other, ammo, recruit), row(*halves, gap=26), self._waiting, gap=6)
        layout.setContentsMargins(px(18), px(10), px(12), px(10))
        self.setLayout(layout)
        self.present(view)

    def present(self, view: WrapUpView) -> None:
        self._view = view
        self._name.say(view.name)
        self._haul.present(view.haul)
        self._members.present(view.members)
        self._waiting.present(view.to_settle)

    def _waiting_list(self, things: tuple[Owed, ...]) -> QWidget | None:
        return box(row(*settle_buttons(self._client.take, things, 3), STRETCH)) if things else None

    def _fill_ammo(self, menu: Menu) -> None:
        fill_menu(self, self._client, menu, self._client.read(ammo_used_offers, self._view.id))
        if menu.isEmpty():
            menu.item("No ammo or explosives", lambda: None, "the gang has none left")

    def _fill_finds(self, menu: Menu) -> None:
        fill_menu(self, self._client, menu, self._client.read(find_offers, self._view.id))
