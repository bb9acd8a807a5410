"""Setting a gang's stores by hand in one grid, with the latest ledger entries underneath."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from zcampaign import words
from zcampaign.reports.convoy.supplies import AMMO
from zcampaign.reports.gangs.stock_offers import stock_offers
from zcampaign.reports.journal import lines
from zcampaign.rulebook.rules import MED_PACK
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.form import Form, field
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.inputs import Number, line_edit
from zcampaign_ui.desktop.widgets.layout import Part, column, row
from zcampaign_ui.desktop.widgets.text import Line, caption

_ENTRIES, _COLUMNS = 8, 3


def edit_stock(parent: QWidget, client: Client, gang_id: int, item: str) -> None:
    """`item` is the supply to start at, or AMMO for every pool and explosive. Its ledger is the one shown."""
    offers, rules = client.read(stock_offers, gang_id), client.rules
    opened = client.service.open_form(offers.set)
    amounts, reason = opened.form.fields
    form, grid = Form(parent, opened.form.title, 900), QGridLayout()
    numbers = {id: Number(title, amounts.value[id], amounts.most) for id, title in amounts.options}
    grid.setHorizontalSpacing(px(22))
    grid.setVerticalSpacing(px(3))
    for at, (id, title) in enumerate(amounts.options):
        across, down = divmod(at, -(-len(numbers) // _COLUMNS))
        grid.addLayout(row(BadgeView(rules.badge(id)), (Line(title).filling(), 1), numbers[id]), down, across)
        grid.setColumnStretch(across, 1)
    picked = [id for id in numbers if id == item or (item == AMMO and rules.items[id].kind != "supply")]
    why = line_edit(reason.label, hint=reason.hint)

    def save() -> None:
        typed = {id: number.value() for id, number in numbers.items()}
        merged = opened.merged({"amounts": typed, "why": why.text().strip()})
        if merged != client.service.open_form(offers.set).form.values:
            client.seat.take(offers.set, **merged)

    buttons = [form.button(opened.form.verb, save, primary=True)]
    if item == MED_PACK:
        use = offers.use_med_pack
        buttons.insert(0, form.button(use.label, partial(client.seat.take, use)).unless(use.why_not))
    form.ask(grid, field(reason.label, why), _ledger(client, gang_id, picked), buttons=buttons)
    numbers[next(iter(picked or numbers))].setFocus()


def _ledger(client: Client, gang_id: int, items: list[str]) -> QLayout:
    entries = client.read(lines.entries, lines.JournalFilter(gang_id=gang_id, items=tuple(items)), None, _ENTRIES)
    rows: list[Part] = []
    for entry in entries:
        day = Line(f"Day {entry.day}", tone="muted")
        change = Line(words.signed(entry.amount), "strong", "good" if entry.amount > 0 else "bad").right()
        cause = Line(f"{entry.title}: {entry.cause}").filling()
        rows.append(row(day, change, (cause, 1), Line(f"= {entry.balance}", "strong").whole(), gap=10))
        day.setFixedWidth(px(56))
        change.setFixedWidth(px(40))
    return column(
        caption("The latest changes; the Journal has them all"), *rows or [Line("None yet.", tone="muted")], gap=3
    )
