"""Setting a stock by hand, with its latest ledger entries underneath."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from zcampaign import words
from zcampaign.reports.gangs.stock_offers import stock_offers
from zcampaign.reports.journal import lines
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.form import Form, field
from zcampaign_ui.desktop.widgets.inputs import Number, line_edit
from zcampaign_ui.desktop.widgets.layout import STRETCH, Part, column, row
from zcampaign_ui.desktop.widgets.text import Line, caption

_ENTRIES = 10


def edit_stock(parent: QWidget, client: Client, gang_id: int, item: str) -> None:
    """Opens the form for one supply or, if `item` is AMMO, for every pool and explosive."""
    offers = next(each for each in client.read(stock_offers, gang_id) if each.item == item)
    opened = client.service.open_form(offers.set)
    amounts, reason = opened.form.fields
    form = Form(parent, opened.form.title, 560)
    numbers = {id: Number(title, amounts.value[id], amounts.most) for id, title in amounts.options}
    rows = [row((Line(title), 1), numbers[id]) for id, title in amounts.options]
    half = -(-len(rows) // 2)
    why = line_edit(reason.label, hint=reason.hint)

    def save() -> None:
        typed = {id: number.value() for id, number in numbers.items()}
        merged = opened.merged({"amounts": typed, "why": why.text().strip()})
        if merged != client.service.open_form(offers.set).form.values:
            client.seat.take(offers.set, **merged)

    others = [form.button(each.label, partial(client.seat.take, each)).unless(each.why_not) for each in offers.others]
    form.ask(
        row((column(*rows[:half], gap=3), 1), (column(*rows[half:], STRETCH, gap=3), 1), gap=24),
        field(reason.label, why),
        _ledger(client, gang_id, list(numbers)),
        buttons=[*others, form.button(opened.form.verb, save, primary=True)],
    )
    next(iter(numbers.values())).setFocus()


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
