"""The list of house rules in force, with buttons to revert them, and to save and load them as a file."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.errors import Refusal
from zcampaign.reports.rules.house_rule_offers import load_offer, revert_all_offer, revert_offer
from zcampaign.reports.rules.in_force import is_editable, loading_preview, revert_verb
from zcampaign.reports.rules.profiles import has_profiles
from zcampaign.rulebook.editing import changes
from zcampaign.rulebook.editing.changes import Change
from zcampaign.rulebook.editing.fields import kind_of
from zcampaign.rulebook.files.house_rules_file import HouseRulesFile, load_house_rules_file, save_house_rules_file
from zcampaign.rulebook.rules import Rules
from zcampaign.writing import safe_name
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import choose
from zcampaign_ui.desktop.rules.entry_form import EntryForm
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form, confirm, file_to_open, file_to_save, tell
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.inputs import tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, Part, box, column, row
from zcampaign_ui.desktop.widgets.text import Line, Text

_FILE_KINDS = "Rules packs (*.toml)"
_FILE_KINDS_TO_LOAD = "Rules packs (*.toml *.txt);;All files (*)"
_NONE = "There are no house rules yet."


def revert_button(client: Client, section: str, id: str, title: str) -> Button:
    verb = revert_verb(client.rules, section, id)
    button = Button(verb, lambda: client.take(client.read(revert_offer, section, id)), small=True)
    return button.named(f"{verb} {title}")


def change_line(change: Change, *buttons: Part) -> QWidget:
    how = Line(change.how, "small", "bad" if change.how in ("removed", "retired") else "good")
    how.setFixedWidth(px(58))
    title = Text(change.title, "strong")
    title.setFixedWidth(px(210))
    return box(row(how, title, (Text(change.text), 1), *buttons, pad=2))


class ChangesCard(Card):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self._pager = Pager("changes", 12, self.present)
        self._lines: Grid[Change] = Grid(self._line, lambda change: (change.section, change.id), gap=2)
        self._intro = Text(tone="muted")
        self._save = Button("Save as a pack…", self._save_file, small=True)
        self._revert = Button("Revert all…", self._revert_all, small=True)
        load = Button("Load a pack…", self._load_file, small=True)
        head = row(Line("In force", "name"), STRETCH, self._pager, self._revert, self._save, load)
        self.setLayout(column(head, self._intro, self._lines, pad=12))

    def present(self) -> None:
        in_force = changes.house_rules(self._client.rules)
        self._lines.present(self._pager.page_of(in_force), columns=1)
        start = "" if in_force else f"{_NONE} Tick a switch below, or edit anything under Tables or Catalogue. "
        self._intro.say(f"{start}A change applies from now on, never to days already played, and can be undone.")
        self._revert.unless("" if in_force else _NONE)
        self._save.unless("" if in_force or has_profiles(self._client.rules) else _NONE)

    def _line(self, change: Change) -> QWidget:
        client, section, id = self._client, change.section, change.id
        edit = None
        if is_editable(section):
            kind = kind_of(section, client.rules.entry(section, id))
            form = partial(EntryForm, self, client, kind, id)
            warning = partial(confirm, self, "Spoilers ahead", kind.spoilers, "Show it", form)
            edit = Button("Edit", warning if kind.spoilers else form, small=True).named(f"Edit {change.title}")
        return change_line(change, edit, revert_button(client, section, id, change.title))

    def _revert_all(self) -> None:
        choose(self, self._client, self._client.read(revert_all_offer))

    def _save_file(self) -> None:
        save_pack(self, self._client, self._client.rules, "house rules")

    def _load_file(self) -> None:
        if opened := open_pack(self, self._client, "Load house rules"):
            LoadForm(self, self._client, *opened)


def save_pack(parent: QWidget, client: Client, rules: Rules, what: str, remark: str = "") -> None:
    name = client.overview.name
    proposed = client.service.path.parent / f"{safe_name(name)} {what}.toml"
    if path := file_to_save(parent, f"Save the {what}", _FILE_KINDS, proposed):
        try:
            save_house_rules_file(path, rules, name)
        except Refusal as refusal:
            tell(parent, f"The {what} were not saved", str(refusal))
        else:
            client.said.emit(words.dotted(f"Saved {path}", remark), "plain")


def open_pack(parent: QWidget, client: Client, title: str) -> tuple[HouseRulesFile, str] | None:
    """The pack that the player picks, and the name of its file."""
    if path := file_to_open(parent, title, _FILE_KINDS_TO_LOAD, client.service.path.parent):
        try:
            return load_house_rules_file(path, client.rules), path.name
        except Refusal as refusal:
            tell(parent, "That pack cannot be loaded", str(refusal))
    return None


class LoadForm(Form):
    """Shows what a file of house rules would change, before it is loaded."""

    def __init__(
        self, parent: QWidget, client: Client, file: HouseRulesFile, file_name: str, what: str = "house rules"
    ) -> None:
        super().__init__(parent, f"Load the {what} of {file.name}", 760)
        self._client, self._file, self._file_name = client, file, file_name
        self._replacing = tick_box("Drop our other house rules", changed=lambda _: self._preview())
        self._pager = Pager("changes", 30, self._preview)
        self._lines: Grid[Change] = Grid(change_line, lambda change: (change.section, change.id), gap=2)
        self._said = Text()
        self._load = self.button("Load", self._load_it, primary=True)
        remark = Text(file.remark, "strong") if file.remark else None
        self.ask(
            remark, row((self._said, 1), self._pager, self._replacing), self._lines, buttons=[self._load], height=520
        )
        self._replacing.setVisible(what == "house rules")
        self._preview()

    def _preview(self) -> None:
        try:
            made = self._client.read(loading_preview, self._file.house, self._replacing.isChecked())
            why_not = "" if made else "This campaign already has all that is in it."
        except Refusal as refusal:
            made, why_not = [], f"{self._file_name} does not fit this campaign. {refusal}"
        self._said.say(
            why_not or f"{words.counted(len(made), 'change')}, as one undo step.", "bad" if why_not else "plain"
        )
        self._lines.present(self._pager.page_of(made), columns=1)
        self._load.unless(why_not)

    def _load_it(self) -> None:
        offer, replacing = self._client.read(load_offer), self._replacing.isChecked()
        self._client.seat.take(offer, name=self._file.name, house=self._file.house, replacing=replacing)
