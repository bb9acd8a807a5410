"""Setting a stock by hand, beside the ledger that shows how it came to be so."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from zcampaign import limits, words
from zcampaign.errors import Refusal
from zcampaign.merging import OpenEdit
from zcampaign.play.gangs import stores
from zcampaign.play.table import items as using
from zcampaign.reports.convoy.supplies import AMMO
from zcampaign.reports.gangs.gang import gang_view
from zcampaign.reports.journal import lines
from zcampaign.rulebook.rules import MED_PACK, Rules
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.form import Form, field
from zcampaign_ui.desktop.widgets.inputs import Number, line_edit
from zcampaign_ui.desktop.widgets.layout import STRETCH, Part, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, caption

_ENTRIES = 10
_KINDS = {
    "ammo": "Ammo",
    "explosive": "Explosives",
    "weapon": "Weapons",
    "enhancement": "Enhancements",
    "armour": "Armour",
    "vehicle": "Vehicles",
}


def fill_catalogue(rules: Rules, menu: Menu, kinds: Sequence[str], take: Callable[[str], object]) -> None:
    for kind in kinds:
        shelf = menu.sub(_KINDS[kind]) if len(kinds) > 1 else menu
        for id in rules.catalogue(kind):
            shelf.item(rules.title(id), partial(take, id))


def edit_stock(parent: QWidget, client: Client, gang_id: int, item: str) -> None:
    """One supply, or with AMMO every pool and explosive."""
    rules, gang = client.rules, client.read(gang_view, gang_id)
    have = {stock.item: stock.amount for stock in gang.stocks}
    items = [
        id
        for id, each in rules.items.items()
        if each.kind in ("ammo", "explosive") and (id in have or not each.retired)
    ]
    items = items if item == AMMO else [item]
    form = Form(parent, f"{gang.name}: {'ammo and explosives' if item == AMMO else rules.name(item)}", 560)
    numbers = {id: Number(rules.title(id), have.get(id, 0), limits.STOCK) for id in items}
    rows = [row((Line(rules.title(id)), 1), number) for id, number in numbers.items()]
    half = -(-len(rows) // 2)
    why = line_edit("Why", hint="Optional: it goes in the journal")

    edit = OpenEdit({id: have.get(id, 0) for id in items}, labels={id: rules.title(id) for id in items})

    def save() -> None:
        stocks = {stock.item: stock.amount for stock in client.read(gang_view, gang_id).stocks}
        saved = {id: stocks.get(id, 0) for id in items}
        merged = edit.merged({id: number.value() for id, number in numbers.items()}, saved)
        if changed := {id: amount for id, amount in merged.items() if amount != saved[id]}:
            client.submit(stores.set_stock, gang_id, changed, why.text())
        elif why.text().strip():
            raise Refusal("No figure has changed, so there is nothing to give the reason for.")

    use = [form.button("Use one", partial(client.submit, using.use_med_pack, gang_id))] if item == MED_PACK else []
    form.ask(
        row((column(*rows[:half], gap=3), 1), (column(*rows[half:], STRETCH, gap=3), 1), gap=24),
        field("Why", why),
        _ledger(client, gang_id, items),
        buttons=[*use, form.button("Set", save, primary=True)],
    )
    numbers[items[0]].setFocus()


def _ledger(client: Client, gang_id: int, items: list[str]) -> QLayout:
    entries = client.read(lines.entries, lines.JournalFilter(gang_id=gang_id, items=tuple(items)), None, _ENTRIES)
    rows: list[Part] = []
    for entry in entries:
        day = Line(f"Day {entry.day}", tone="muted")
        change = Line(words.signed(entry.amount), "strong", "good" if entry.amount > 0 else "bad").right()
        cause = Line(entry.cause if len(items) == 1 else f"{entry.title}: {entry.cause}").filling()
        rows.append(row(day, change, (cause, 1), Line(f"= {entry.balance}", "strong").whole(), gap=10))
        day.setFixedWidth(px(56))
        change.setFixedWidth(px(40))
    return column(
        caption("The latest changes; the Journal has them all"), *rows or [Line("None yet.", tone="muted")], gap=3
    )
