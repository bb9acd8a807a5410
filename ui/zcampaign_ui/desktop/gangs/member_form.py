"""The form in which a member is typed in or edited."""

from collections.abc import Mapping

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout, QWidget

from zcampaign import limits, words
from zcampaign.reports.gangs.member_offers import Details
from zcampaign.rulebook.pack import Trait
from zcampaign.rulebook.rules import Rules
from zcampaign.service import Offer
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.widgets.form import Form, field
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number, line_edit, note_edit, tick_box
from zcampaign_ui.desktop.widgets.layout import column, row
from zcampaign_ui.desktop.widgets.text import set_tip

_KIT_SLOTS = 4


class Fields:
    """The inputs for a member's Details."""

    def __init__(self, rules: Rules, details: Details) -> None:
        pack = rules.pack

        def chooser(name: str, traits: Mapping[str, Trait], value: str) -> Chooser:
            offered = [(id, words.capital(each.name)) for id, each in traits.items() if id == value or not each.retired]
            return Chooser(name, offered, value)

        self.name = line_edit("Name", details.name, "Leave empty for a suggestion")
        self._traits = [
            chooser("Age", pack.ages, details.age),
            chooser("Gender", pack.genders, details.gender),
            chooser("Quality", pack.qualities, details.quality),
            chooser("Background", pack.backgrounds, details.background),
        ]
        self._had = details.skills
        offered = {id: skill for id, skill in pack.skills.items() if id in details.skills or not skill.retired}
        self._skills = {id: tick_box(skill.name, id in details.skills) for id, skill in offered.items()}
        skills = QGridLayout()
        for at, (id, tick) in enumerate(self._skills.items()):
            set_tip(tick, pack.skills[id].text)
            skills.addWidget(tick, *divmod(at, 4))
        self.notes = note_edit("Notes", details.notes, "What the miniature looks like, old wounds…", 54)
        self._experience = Number("Experience", details.experience, limits.STOCK)
        self._hungry = Number("Hungry days", details.hungry_days, limits.STOCK)
        self.layout = column(
            row(
                (field("Name", self.name), 1), field("Experience", self._experience), field("Hungry days", self._hungry)
            ),
            row(*(field(each.accessibleName(), each) for each in self._traits)),
            field("Skills", skills),
            field("Notes", self.notes),
            gap=10,
        )

    def details(self) -> Details:
        ticked = [id for id, tick in self._skills.items() if tick.isChecked()]
        skills = tuple(dict.fromkeys([*(id for id in self._had if id in ticked), *ticked]))
        age, gender, quality, background = (each.value() for each in self._traits)
        figures = self._experience.value(), self._hungry.value()
        return Details(self.name.text(), age, gender, quality, background, skills, self.notes.toPlainText(), *figures)


def edit_member(parent: QWidget, client: Client, offer: Offer, *, focus_notes: bool = False) -> None:
    opened = client.service.open_form(offer)
    form, fields = Form(parent, opened.form.title, 660), Fields(client.rules, opened.form.values["details"])

    def save() -> None:
        client.seat.take(offer, **opened.merged({"details": fields.details()}))

    form.ask(fields.layout, buttons=[form.button(opened.form.verb, save, primary=True)])
    (fields.notes if focus_notes else fields.name).setFocus()


def add_member(parent: QWidget, client: Client, offer: Offer) -> None:
    window, wanted = parent.window(), client.service.open_form(offer).form
    details, kit = wanted.fields
    form, fields = Form(window, wanted.title, 660), Fields(client.rules, details.value)
    slots = [Chooser(f"{kit.label} {number}", [(None, "—"), *kit.options]) for number in range(1, _KIT_SLOTS + 1)]

    def add() -> None:
        client.seat.take(offer, details=fields.details(), kit=tuple(each.value() for each in slots if each.value()))

    def add_another() -> None:
        add()
        QTimer.singleShot(0, window, lambda: add_member(window, client, offer))

    buttons = [form.button("Add, and type another", add_another), form.button(wanted.verb, add, primary=True)]
    form.ask(fields.layout, field(kit.label, row(*slots)), buttons=buttons)
    fields.name.setFocus()
