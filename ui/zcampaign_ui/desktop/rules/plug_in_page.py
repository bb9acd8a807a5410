"""A plug-in's figures and entries, as a catalogue of their own."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.reports.rules.in_force import EntryView
from zcampaign.rulebook.companions import about_of
from zcampaign.rulebook.editing.fields import figure_field, kinds_of
from zcampaign.rulebook.parts import holds_figures
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.rules.catalogue import CataloguePage
from zcampaign_ui.desktop.rules.changes_card import revert_button
from zcampaign_ui.desktop.rules.entry_form import EntryForm
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, set_visible
from zcampaign_ui.desktop.widgets.text import Line, Text


class PlugInPage(CataloguePage):
    narrowest, tallest = 390, 110

    def __init__(self, plug_in: str, client: Client) -> None:
        self._warned: set[str] = set()  # the sections whose spoilers have been asked for
        self._warning: Slot[str] = Slot(self._make_warning)
        credit = Text(f"{about_of(plug_in).credit} Its dice tables are under Tables.", "small", "muted")
        super().__init__(client, list(kinds_of(plug_in).values()), column(credit, self._warning))

    def refresh(self, changes: Changes) -> None:
        super().refresh(changes)
        self._warning.present(self.kind().spoilers if self._is_hidden() else "")
        set_visible(self._warning, self._is_hidden())

    def ids(self) -> list[str]:
        return [] if self._is_hidden() else super().ids()

    def card(self, view: EntryView) -> QWidget:
        if not holds_figures(view.section):
            return super().card(view)
        figure = Line(view.summary, "figure", "good" if view.mark else "plain").whole()
        about = Text(figure_field(self.client.rules, view.section, view.id).hint, "small", "muted")
        edit = Button("Edit", partial(EntryForm, self, self.client, self.kind(), view.id), small=True)
        revert = revert_button(self.client, view.section, view.id, view.title) if view.mark else None
        buttons = column(STRETCH, edit.named(f"Edit {view.title}"), revert, STRETCH, gap=2)
        texts = column(STRETCH, Text(view.title, "strong"), about, STRETCH, gap=1)
        return Card(row((texts, 1), figure, buttons, gap=12, pad=8))

    def _is_hidden(self) -> bool:
        return bool(self.kind().spoilers) and self.kind().section not in self._warned

    def _make_warning(self, text: str) -> QWidget | None:
        if not text:
            return None
        show = Button("Show them anyway", self._show_spoilers, icon="eye")
        return Card(column(Line("Spoilers ahead", "name"), Text(text), row(show, STRETCH), pad=16))

    def _show_spoilers(self) -> None:
        self._warned.add(self.kind().section)
        self.reread()
