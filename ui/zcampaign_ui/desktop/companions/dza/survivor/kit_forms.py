"""The forms for gaining kit and for setting an item's figures."""

from functools import partial

from PySide6.QtCore import Qt

from zcampaign.companions.dza.survivor import kit, usage, view
from zcampaign.companions.dza.survivor.gear import Gear
from zcampaign.companions.dza.survivor.record import Item
from zcampaign.merging import OpenEdit
from zcampaign_ui.desktop.companions.dza.fields import chooser_of, decimal_in, labelled
from zcampaign_ui.desktop.companions.dza.survivor.parts import Showing
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number, line_edit
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, row
from zcampaign_ui.desktop.widgets.text import Line, Text


def add_kit(showing: Showing) -> None:
    def list_section() -> None:
        showing.section = section.value()
        thing.offer([(id, label(each)) for id, each in gear.items() if each.section == showing.section], None)
        describe()

    def label(each: Gear) -> str:
        return f"{each.name} · {each.value:g}" if points and each.value else each.name

    def describe() -> None:
        about.say(view.gear_in_words(showing.client.rules, thing.value()))
        loose.setVisible(bool(gear[thing.value()].usage))

    def gain(buying: bool) -> None:
        showing.submit(kit.gain_survivor_kit, thing.value(), buying, rounds.value())

    gear, points = showing.figures.lists.gear, showing.figures.sheet.trade_points
    form = Form(showing.parent, f"Add kit: {points:g} trade points to spend" if points else "Add kit", 600)
    sections = [(name, name) for name in sorted({each.section for each in gear.values()})]
    section, thing = Chooser("Kind", sections, showing.section, list_section), Chooser("Item", changed=describe)
    about, rounds = Text(tone="muted"), Number("Loose rounds or uses", 0, kit.MOST_OF_ONE)
    loose = box(row(Line("Loose rounds or uses found, unless it is full"), rounds, STRETCH))
    about.setMinimumHeight(px(84))
    about.setAlignment(Qt.AlignmentFlag.AlignTop)
    buttons = [
        form.button("Something else…", partial(edit_item, showing, None)),
        form.button("Add as found", partial(gain, False), primary=not points),
        *([form.button("Buy", partial(gain, True), primary=True)] if points else []),
    ]
    form.ask(labelled(section, thing), about, loose, buttons=buttons)
    list_section()


def _as_typed(item: Item) -> kit.Typed:
    return kit.Typed(item.name, item.count, item.slots, item.value, item.die, item.notches, item.fragility)


def edit_item(showing: Showing, item: Item | None) -> None:
    def save() -> None:
        slots, value, notches = map(decimal_in, amounts)
        typed = kit.Typed(name.text(), count.value(), slots, value, die.value(), notches or 0, fragility.value())
        if item:
            typed = edit.merged(typed, _as_typed(showing.saved().sheet.item(item.id)))
        showing.submit(kit.write_survivor_item, item.id if item else None, typed)

    was, upkeep = item or Item(0, ""), showing.figures.upkeep
    edit = OpenEdit(_as_typed(was), labels={"count": "How many", "die": "Usage die"})
    form, gear = Form(showing.parent, was.name or "Kit of your own", 520), showing.figures.gear(was)
    name, count = line_edit("Name", was.name), Number("How many", was.count, kit.MOST_OF_ONE, 1)
    figures = ("Slots", was.slots, gear.slots), ("Value", was.value, gear.value), ("Notches", was.notches, 0)
    amounts = [
        line_edit(label, "" if own is None else f"{own:g}", "blank" if listed is None else f"{listed:g}")
        for label, own, listed in figures
    ]
    die = Chooser("Usage die", [("", "None"), *((each, usage.in_words(each)) for each in upkeep.usage_dice)], was.die)
    fragility = chooser_of("Fragility", upkeep.fragility, was.fragility)
    form.ask(
        labelled(name, count),
        labelled(*amounts),
        Text("Slots go by size: tiny 0.2, small 1, medium 2, large 3.", "small", "muted"),
        labelled(die, fragility),
        buttons=[form.button("Save", save, primary=True)],
    )
    name.setFocus()
