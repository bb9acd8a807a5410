"""The wrap-up. The loot is already banked; every change here is saved as it is made."""

from collections.abc import Callable
from functools import partial

from msgspec import structs
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from zcampaign import limits, words
from zcampaign.engine.calls import Play
from zcampaign.play.wrap_up import haul_corrections
from zcampaign.reports.gangs.gang import gang_view
from zcampaign.reports.gangs.kit import KIT_KINDS
from zcampaign.reports.gangs.member_offers import edit_offer
from zcampaign.reports.gangs.members import Person
from zcampaign.reports.overview import Overview
from zcampaign.reports.to_settle import Owed
from zcampaign.reports.wrap_up.hauls import HaulLine, WrapUpView, wrap_up_view
from zcampaign.reports.wrap_up.outcomes import outcome_offers
from zcampaign.service import Changes
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs.editors import fill_from
from zcampaign_ui.desktop.gangs.member_menu import fill_recruits
from zcampaign_ui.desktop.scenarios.todays_game import NextChapter
from zcampaign_ui.desktop.screen import Heading, Screen, page, report_button, settle_buttons, start_day_button
from zcampaign_ui.desktop.table.moves import fill_paper_games
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid, Pager, Slot
from zcampaign_ui.desktop.widgets.inputs import Number
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row, scrolling
from zcampaign_ui.desktop.widgets.menu import Callback, Menu
from zcampaign_ui.desktop.widgets.text import Dot, Line, caption

_EXPECTED, _OUTCOME, _QUALITY, _NOTES = 76, 176, 96, 60


def _head(text: str, width: int) -> QWidget:
    head = caption(text)
    head.setFixedWidth(width)
    head.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return head


class HaulRow(QWidget):
    def __init__(self, client: Client, gang_id: int, line: HaulLine) -> None:
        super().__init__()
        self._line = line

        def change(rule: Callable[[Play, int, str, int], str], figure: int) -> None:
            if not client.run(rule, gang_id, line.item, figure):
                self.present(self._line)

        self._expected = Line(tone="muted")
        self._expected.setFixedWidth(px(_EXPECTED))
        self._expected.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._found = Number(
            f"{line.title} found", line.actual, limits.STOCK, changed=partial(change, haul_corrections.set_haul)
        )
        self._used = Number(
            f"{line.title} used", line.used, limits.STOCK, changed=partial(change, haul_corrections.set_used)
        )
        used = self._used if line.is_stock else QWidget()
        used.setFixedWidth(self._found.width())
        self.setLayout(row(Dot(line.colour), (Line(line.title).filling(), 1), self._expected, self._found, used, gap=6))
        self.present(line)

    def present(self, line: HaulLine) -> None:
        self._line = line
        self._expected.say(str(line.expected))
        self._found.present(line.actual)
        self._used.present(line.used)


class MemberRow(QWidget):
    def __init__(self, client: Client, member: Person) -> None:
        super().__init__()
        self._client, self._member = client, member
        self._name = Line().filling()
        self._outcome = (
            Button("", small=True)
            .squeezable(left=True)
            .opening(lambda menu: fill_from(self, client, outcome_offers, self._member.id, menu))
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
        self._outcome.say("Down: what then?" if member.down else member.status[0].text if hurt else "Fit")
        self._outcome.dress("primary" if member.down else "plain")
        self._outcome.named(f"Outcome for {member.name}")
        self._quality.say(self._client.rules.name(member.details.quality))
        self._quality.named(f"Quality of {member.name}")
        self._experience.present(member.details.experience)

    def _set_experience(self, experience: int) -> None:
        self._change(experience=experience)

    def _change(self, **changes: object) -> None:
        self._client.service.catch_up()  # the rest of their details must be as another window has left them
        offer = self._client.read(edit_offer, self._member.id)
        self._client.take(offer, details=structs.replace(self._member.details, **changes))

    def _fill_qualities(self, menu: Menu) -> None:
        for id, quality in self._client.rules.pack.qualities.items():
            promote = partial(self._change, quality=id)
            menu.item(quality.name, promote, ticked=id == self._member.details.quality)

    def _edit(self) -> None:
        from zcampaign_ui.desktop.gangs.member_form import edit_member

        edit_member(self, self._client, self._client.read(edit_offer, self._member.id), focus_notes=True)


class WrapUpCard(Card):
    def __init__(self, client: Client, view: WrapUpView) -> None:
        super().__init__(stripe=theme.gang_colour(view.colour))
        self._client, self._view = client, view
        self._name = Line(style="name", zoom=1.15).filling()
        self._haul: Grid[HaulLine] = Grid(partial(HaulRow, client, view.id), lambda line: line.item, gap=3)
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
        return box(row(*settle_buttons(self._client, things, 3), STRETCH)) if things else None

    def _lines_of(self, item: str) -> list[HaulLine]:
        """Read afresh, since another window may have changed the haul while a menu was open."""
        return [line for line in self._client.read(wrap_up_view, self._view.id).haul if line.item == item]

    def _fill_ammo(self, menu: Menu) -> None:
        def use(item: str) -> None:
            client.run(
                haul_corrections.set_used, self._view.id, item, sum(line.used for line in self._lines_of(item)) + 1
            )

        client = self._client
        for each in client.read(gang_view, self._view.id).stocks:
            if each.amount and client.rules.items[each.item].kind != "supply":
                menu.item(f"{each.title}, of {each.amount}", partial(use, each.item))
        if menu.isEmpty():
            menu.item("No ammo or explosives", lambda: None, "the gang has none left")

    def _fill_finds(self, menu: Menu) -> None:
        def add(item: str) -> None:
            found = sum(line.actual for line in self._lines_of(item))
            self._client.run(haul_corrections.set_haul, self._view.id, item, found + 1)

        for kind, title in ({"ammo": "Ammo", "explosive": "Explosives"} | KIT_KINDS | {"vehicle": "Vehicles"}).items():
            submenu = menu.sub(title)
            for id in self._client.rules.catalogue(kind):
                submenu.item(self._client.rules.title(id), partial(add, id))


class WrapUpPage(Screen):
    def __init__(self, client: Client, finished: Callable[[], list[int]], go_back: Callback) -> None:
        super().__init__(client)
        self._finished, self._go_back = finished, go_back
        self._views: dict[int, WrapUpView] = {}
        self._order: list[int] = []
        self._pager = Pager("gangs", 4, self.reread)
        self._next: Slot[Overview] = Slot(self._next_buttons)
        self._cards: Grid[WrapUpView] = Grid(partial(WrapUpCard, client), lambda view: view.id)
        self._cards.setMaximumWidth(px(1260))  # any wider, and the eye loses its way from a name to its figures
        self._chapter = NextChapter(client)
        self._heading = Heading(
            "",
            self._pager,
            report_button(client, lambda: client.overview.day),
            Button("Played on paper").opening(partial(fill_paper_games, client)),
            self._next,
        )
        self.setLayout(page(self._heading, self._chapter, (scrolling(column(self._cards, STRETCH)), 1)))

    def refresh(self, changes: Changes) -> None:
        state = self.client.old_state
        was, self._order = self._order, self._finished()
        if was[:1] != self._order[:1]:
            self._pager.first = 0
        known = {id: view for id, view in self._views.items() if not changes.affect_gang(id)}
        self._views = {id: known.get(id) or wrap_up_view(state, id) for id in self._pager.page_of(self._order)}
        self._cards.present(list(self._views.values()))
        self._chapter.refresh()
        now = self.client.overview
        self._next.present(now)
        down = [member.name for view in self._views.values() for member in view.members if member.down]
        todo = f"Still down: {words.listed(down)}." if down else "Put right what the counters say, now or at home."
        self._heading.say("Wrap-up", f"The loot is banked. {todo}")

    def _next_buttons(self, now: Overview) -> QWidget:
        if now.game_under_way:
            return Button("Back to the game", self._go_back, "primary")
        set_up = None if now.game_over else Button("Set up a game", self._go_back)
        return box(row(set_up, start_day_button(self.client, now)))
