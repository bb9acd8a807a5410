"""The forms for a roll, a blow and an amount."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox

from zcampaign.companions.characters.checks import Edge
from zcampaign.companions.characters.scores import ABILITIES, Ability
from zcampaign.companions.dza.survivor import checks, harm, wear
from zcampaign.companions.dza.survivor.gear import DAMAGE_TYPES
from zcampaign.companions.dza.survivor.record import Item
from zcampaign_ui.desktop.companions.dza.fields import labelled
from zcampaign_ui.desktop.companions.dza.survivor.parts import Rule, Showing, edge_chooser
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number, tick_box
from zcampaign_ui.desktop.widgets.text import Text


def _ask_roll(showing: Showing, title: str, roll: Callable[[int, Edge], object], more: QCheckBox | None = None) -> None:
    def go() -> None:
        showing.dc = dc.value()
        roll(dc.value(), edge.value())

    form, dc, edge = Form(showing.parent, title), Number("DC", showing.dc, checks.HIGHEST_DC, 1), edge_chooser()
    counted = Text("The sheet’s own modifiers, advantage and disadvantage are counted for you.", "small", "muted")
    form.ask(labelled(dc, edge), counted, more, buttons=[form.button("Roll", go, primary=True)])
    _start_in(dc)


def ask_check(showing: Showing, ability: Ability, skill: str = "") -> None:
    def roll(dc: int, edge: Edge) -> None:
        showing.by_degrees = degrees.isChecked()
        showing.submit(checks.roll_survivor_check, ability, skill, dc, edge, showing.by_degrees)

    degrees = tick_box("By degrees: roll any boon, cost or consequence", showing.by_degrees)
    _ask_roll(showing, f"{skill or ABILITIES[ability]} check", roll, degrees)


def ask_save(showing: Showing, ability: Ability) -> None:
    def roll(dc: int, edge: Edge) -> None:
        showing.submit(checks.roll_survivor_save, ability, dc, edge)

    _ask_roll(showing, f"{ABILITIES[ability]} save", roll)


def ask_repair(showing: Showing, item: Item) -> None:
    def roll(dc: int, edge: Edge) -> None:
        showing.submit(wear.repair_survivor_item, item.id, dc, edge)

    _ask_roll(showing, f"Repair {item.name}", roll)


def ask_amount(showing: Showing, verb: str, what: str, most: int, rule: Rule[[int]]) -> None:
    form, amount = Form(showing.parent, verb, 300), Number(what, 1, most, 1)
    form.ask(labelled(amount), buttons=[form.button(verb, lambda: showing.submit(rule, amount.value()), primary=True)])
    _start_in(amount)


def take_damage(showing: Showing) -> None:
    def go() -> None:
        damage_type, bite = kind.value()
        blow = harm.Blow(amount.value(), damage_type, attack.isChecked(), critical.isChecked(), bite, spent.isChecked())
        showing.submit(harm.hurt_survivor, blow)

    form, amount = Form(showing.parent, "Damage taken, before armour"), Number("Damage", 1, harm.MOST_DAMAGE, 1)
    kinds = [((each, False), each.title()) for each in DAMAGE_TYPES]
    kind = Chooser("Type", [*kinds, ((harm.BITE_TYPE, True), "A zombie’s bite"), (("", False), "Another type")])
    attack, critical = tick_box("From an attack", True), tick_box("A critical hit")
    spent = tick_box("Sacrifice the armour to lessen it")
    ticks = attack, critical, spent if showing.figures.armour else None
    form.ask(labelled(amount, kind), *ticks, buttons=[form.button("Take it", go, primary=True)])
    _start_in(amount)


def _start_in(number: Number) -> None:
    number.setFocus()
    number.selectAll()
