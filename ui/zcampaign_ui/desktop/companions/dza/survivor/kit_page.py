"""The kit: what is carried, the slots that it takes, and all that can be done with each piece."""

from collections.abc import Callable
from functools import partial

from zcampaign import words
from zcampaign.companions.dza.survivor import care, guns, kit, usage, view, wear
from zcampaign.companions.dza.survivor.figures import Figures
from zcampaign_ui.desktop.companions.characters.widgets import Tile
from zcampaign_ui.desktop.companions.dza.survivor.forms import ask_repair
from zcampaign_ui.desktop.companions.dza.survivor.kit_forms import add_kit, edit_item
from zcampaign_ui.desktop.companions.dza.survivor.parts import Page, Showing
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import tell
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.layout import STRETCH, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line

_JOBS: dict[wear.Job, str] = {"repair": "Repair", "upgrade": "Upgrade", "restore": "Restore its looks"}


class _ItemTile(Tile):
    def __init__(self, fill: Callable[[int, Menu], object], item: view.ItemView) -> None:
        super().__init__("", "", None)
        self.opening(partial(fill, item.id))
        self.present(item)

    def present(self, item: view.ItemView) -> None:
        slots = item.slots and f"{item.slots} slot{'s' * (item.slots != '1')}"
        self.write(item.name, words.dotted("quickdraw" * item.quickdraw, item.state, slots))


class KitPage(Page):
    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        self._load = Line(style="strong").filling()
        self._done = Button("Finish shopping", showing.doing(kit.finish_survivor_shopping), small=True)
        self._done.tip("Trade points that are left over are lost.")
        self._pager = Pager("items", 20, lambda: self.present(showing.figures))
        self._items: Grid[view.ItemView] = Grid(partial(_ItemTile, self._fill), lambda item: item.id, gap=5)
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

    def _fill(self, id: int, menu: Menu) -> None:
        showing, figures = self.showing, self.showing.figures
        item, doing = figures.sheet.item(id), showing.doing
        gear, broken = figures.gear(item), item.broken
        for treatment, text in care.treatments(figures, item).items():
            menu.item(text, doing(care.treat_with_survivor_kit, id, treatment))
        if item.gear in figures.upkeep.painkillers:
            menu.item("Take a dose", doing(care.take_survivor_painkiller, id, False), broken)
            menu.item("Take a dose during a rest", doing(care.take_survivor_painkiller, id, True), broken)
        if item.die:
            mean = words.mean(usage.mean_rolls(figures.upkeep, item.die) + 1)
            menu.item(f"Use once (about {mean} uses left)", doing(kit.use_survivor_item, id), broken)
        if gear.wearable:
            menu.item("In use", doing(kit.wear_survivor_item, id, not item.worn), broken, ticked=item.worn)
        if gear.mount:
            menu.item("Take off" if item.fitted_to else "Fit to a firearm", doing(guns.fit_survivor_accessory, id))
        menu.item("Quickdraw", doing(kit.pick_survivor_quickdraw, id, not item.quickdraw), ticked=item.quickdraw)
        menu.addSeparator()
        menu.item("Add a notch", doing(wear.notch_survivor_item, id), broken)
        menu.item("Repair a notch…", partial(ask_repair, showing, item), wear.why_no_repair(figures, item))
        craftsman = menu.sub("A craftsman")
        for job, text in _JOBS.items():
            price, why_not = wear.quote(figures, item, job)
            hire = doing(wear.hire_survivor_craftsman, id, job)
            craftsman.item(text if why_not else f"{text}: {price}", hire, why_not)
        menu.addSeparator()
        if item.gear:
            menu.item(
                "What it does", partial(tell, self, item.name, view.gear_in_words(showing.client.rules, item.gear))
            )
        menu.item("Edit…", partial(edit_item, showing, item))
        menu.item("Give it to a friend", doing(kit.hand_over_survivor_item, id))
        resale = wear.worth(figures, item, wear.quality(figures.upkeep, item).resale)
        worth = f" (resale {resale:g})" if resale and not broken else ""
        menu.item(f"Part with it{worth}", doing(kit.drop_survivor_item, id))
