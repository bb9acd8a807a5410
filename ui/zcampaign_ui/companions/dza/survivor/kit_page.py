"""The kit: what is carried, the slots that it takes, and all that can be done with each piece."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.companions.dza.survivor import care, checks, kit, usage, view, wear
from zcampaign.companions.dza.survivor.figures import Figures
from zcampaign.companions.dza.survivor.record import Item
from zcampaign.errors import Refusal
from zcampaign_ui.companions.dza.survivor.forms import chooser_of
from zcampaign_ui.companions.dza.survivor.parts import Page, Showing
from zcampaign_ui.theme import px
from zcampaign_ui.widgets.button import Button, OptionButton
from zcampaign_ui.widgets.form import Form, field, tell
from zcampaign_ui.widgets.inputs import Chooser, Number, line_edit
from zcampaign_ui.widgets.layout import STRETCH, column, row
from zcampaign_ui.widgets.menu import Menu
from zcampaign_ui.widgets.showing import Grid, Pager
from zcampaign_ui.widgets.text import Line, Text, set_tip

_JOBS: dict[wear.Job, str] = {"repair": "Repair", "upgrade": "Upgrade", "restore": "Restore its looks"}


class KitPage(Page):
    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        self._load = Line(style="strong").filling()
        self._done = Button("Finish shopping", showing.doing(kit.finish_survivor_shopping), small=True)
        self._done.tip("Trade points that are left over are lost.")
        self._pager = Pager("items", 20, lambda: self.present(showing.figures))
        self._items: Grid[view.ItemView] = Grid(self._make_item, lambda item: item.id, gap=5)
        add = Button("Add kit…", partial(add_kit, showing), small=True)
        self.setLayout(column(row((self._load, 1), self._pager, self._done, add), self._items, STRETCH, pad=11))

    def present(self, figures: Figures) -> None:
        points = figures.sheet.trade_points
        load = words.dotted(
            f"{figures.load:g} of {figures.capacity} slots", f"{points:g} trade points to spend" * bool(points)
        )
        self._load.say(load, "bad" if figures.encumbered else "plain")
        self._done.setVisible(bool(points))
        self._items.present(self._pager.page_of(view.items(figures)), 4)

    def _make_item(self, item: view.ItemView) -> QWidget:
        slots = item.slots and f"{item.slots} slot{'s' * (item.slots != '1')}"
        button = OptionButton(item.name, words.dotted("quickdraw" * item.quickdraw, item.state, slots), None)
        return button.opening(partial(self._fill, item.id))

    def _fill(self, id: int, menu: Menu) -> None:
        showing, figures = self.showing, self.showing.figures
        item, doing = figures.sheet.item(id), showing.doing
        gear, broken = figures.gear(item), item.broken
        for treatment, text in care.treatments(item, medic="medicine" in figures.features).items():
            menu.item(text, doing(care.treat_with_survivor_kit, id, treatment), broken)
        if item.gear in figures.upkeep.painkillers:
            menu.item("Take a dose", doing(care.take_survivor_painkiller, id, False), broken)
            menu.item("Take a dose during a rest", doing(care.take_survivor_painkiller, id, True), broken)
        if item.die:
            mean = words.mean(usage.mean_rolls(figures.upkeep, item.die) + 1)
            menu.item(f"Use once (about {mean} uses left)", doing(kit.use_survivor_item, id), broken)
        if gear.ac or gear.has("paired"):
            menu.item("In use", doing(kit.wear_survivor_item, id, not item.worn), broken, ticked=item.worn)
        if gear.mount:
            menu.item("Take off" if item.fitted_to else "Fit to a firearm", doing(kit.fit_survivor_accessory, id))
        menu.item("Quickdraw", doing(kit.pick_survivor_quickdraw, id, not item.quickdraw), ticked=item.quickdraw)
        menu.addSeparator()
        menu.item("Add a notch", doing(wear.notch_survivor_item, id), broken)
        why_not = broken or "no notches" * (not item.notches) or "no tool proficiency" * (not view.tools(figures))
        menu.item("Repair a notch…", partial(repair, showing, item), why_not)
        craftsman = menu.sub("A craftsman")
        for job, text in _JOBS.items():
            price, why_not = wear.quote(figures, item, job)
            craftsman.item(
                text if why_not else f"{text}: {price}", doing(wear.hire_survivor_craftsman, id, job), why_not
            )
        menu.addSeparator()
        if item.gear:
            menu.item("What it does", partial(tell, self, item.name, view.gear_in_words(showing.desk.rules, item.gear)))
        menu.item("Edit…", partial(edit_item, showing, item))
        resale = wear.worth(figures, item, wear.quality(figures.upkeep, item).resale)
        menu.item(
            "Part with it" + (f" (resale {resale:g})" if resale and not broken else ""),
            doing(kit.drop_survivor_item, id),
        )


def add_kit(showing: Showing) -> None:
    def list_section() -> None:
        thing.offer([(id, each.name) for id, each in gear.items() if each.section == section.value()], None)
        describe()

    def describe() -> None:
        about.say(view.gear_in_words(showing.desk.rules, thing.value()))
        rounds.setEnabled(counted := bool(gear[thing.value()].usage))
        set_tip(rounds, "" if counted else "It has no usage die.")

    def gain(buying: bool) -> None:
        showing.submit(kit.gain_survivor_kit, thing.value(), buying, rounds.value())

    def own() -> None:
        edit_item(showing, None)

    form, gear, points = (
        Form(showing.parent, "Add kit", 600),
        showing.figures.lists.gear,
        showing.figures.sheet.trade_points,
    )
    section = Chooser(
        "Kind",
        [(name, name) for name in sorted({each.section for each in gear.values()})],
        "Survival gear",
        list_section,
    )
    thing, about = Chooser("Item", changed=describe), Text(tone="muted")
    rounds = Number("Loose rounds or uses", 0, kit.MOST_OF_ONE)
    loose = row(Line("Loose rounds or uses, unless it is full"), rounds, STRETCH)
    about.setMinimumHeight(px(84))
    about.setAlignment(Qt.AlignmentFlag.AlignTop)
    list_section()
    buttons = [
        form.button("Something else…", own),
        form.button("Add as found", partial(gain, False), primary=not points),
    ]
    buttons += [form.button("Buy", partial(gain, True), primary=True)] if points else []
    form.ask(
        row((field("Kind", section), 1), (field("Item", thing), 1)),
        about,
        loose,
        Text(f"{points:g} trade points to spend.", "strong") if points else None,
        buttons=buttons,
    )


def edit_item(showing: Showing, item: Item | None) -> None:
    def amount(name: str) -> float | None:
        text = amounts[name].text().strip().replace(",", ".")
        try:
            return float(text) if text else None
        except ValueError:
            raise Refusal(f"{name}: “{text}” is not a number.") from None

    def save() -> None:
        figures = amount("Slots"), amount("Value"), die.value(), amount("Notches") or 0, fragility.value()
        showing.submit(
            kit.write_survivor_item, item.id if item else None, kit.Typed(name.text(), count.value(), *figures)
        )

    was, upkeep = item or Item(0, ""), showing.figures.upkeep
    form, gear = Form(showing.parent, was.name or "Kit of your own", 520), showing.figures.gear(was)
    name, count = line_edit("Name", was.name), Number("How many", was.count, kit.MOST_OF_ONE, 1)
    typed = {"Slots": (was.slots, gear.slots), "Value": (was.value, gear.value), "Notches": (was.notches, 0)}
    amounts = {
        label: line_edit(label, "" if own is None else f"{own:g}", "blank" if listed is None else f"{listed:g}")
        for label, (own, listed) in typed.items()
    }
    die = Chooser("Usage die", [("", "None"), *((each, usage.in_words(each)) for each in upkeep.usage_dice)], was.die)
    fragility = chooser_of("Fragility", list(upkeep.fragility))
    fragility.setCurrentIndex(list(upkeep.fragility).index(was.fragility))
    form.ask(
        row((field("Name", name), 1), field("How many", count)),
        row(*((field(label, edit), 1) for label, edit in amounts.items())),
        Text("Slots go by size: tiny 0.2, small 1, medium 2, large 3.", "small", "muted"),
        row((field("Usage die", die), 1), (field("Fragility", fragility), 1)),
        buttons=[form.button("Save", save, primary=True)],
    )


def repair(showing: Showing, item: Item) -> None:
    def go() -> None:
        showing.submit(wear.repair_survivor_item, item.id, tool.value(), dc.value())

    form, tool = Form(showing.parent, f"Repair {item.name}"), chooser_of("Tool", view.tools(showing.figures))
    dc = Number("DC", showing.dc, checks.HIGHEST_DC, 1)
    form.ask(row((field("Tool", tool), 1), field("DC", dc)), buttons=[form.button("Roll", go, primary=True)])
