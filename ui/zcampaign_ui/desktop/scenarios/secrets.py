"""A gang's secret fact, shown only once the others have looked away. It is played from there too."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from zcampaign.reports.table.secret_facts import HeldFact, hand_of
from zcampaign.service import Offer
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, Part, column, row
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

LOOK_AWAY = "Secret fact (others look away)"
_WIDTH, _ACROSS = 520, 3


def secret_button(client: Client, gang_id: Callable[[], int]) -> Button:
    button = Button(LOOK_AWAY, lambda: show_facts(button, client, gang_id()), "waiting", icon="eye-off", small=True)
    return button.squeezable("Secret fact")


def show_facts(parent: QWidget, client: Client, gang_id: int) -> None:
    """It shows them at once, so the button that calls this must tell the others to look away."""
    form = Form(parent, "For your eyes only", _WIDTH)
    facts: list[Part] = [_fact(form, client, fact) for fact in client.read(hand_of, gang_id)]
    none = Text("This gang has drawn no secret fact today. A successful IT roll in a scenario draws one.")
    form.ask(*facts or [none], buttons=[], closing="Hide it")
    form.setFocus()  # on no button, so that a stray Return or Space cannot play the fact


def _fact(form: Form, client: Client, fact: HeldFact) -> QLayout:
    card = column(
        row(BadgeView(fact.badge, 30), (Line(fact.title, "strong"), 1), gap=10),
        Text(fact.text, "name"),
        Chips(fact.gains, side=24, lines=3) if fact.gains else None,
        Text(fact.does, tone="muted"),
        Text(fact.standing, "strong", "good") if fact.standing else None,
        pad=14,
    )
    return column(Card(card, colour("accent"), on_top=True), _ways(form, client, fact))


def _ways(form: Form, client: Client, fact: HeldFact) -> QLayout | None:
    """A refusal stays inside the form, since the window's strip is for everyone to read."""

    def button(offer: Offer) -> Button:
        made = form.button(offer.label, partial(client.seat.take, offer), primary=offer.primary)
        made.setDefault(False)
        return made.unless(offer.why_not)

    if not fact.offers:
        return None
    if all(offer.why_not for offer in fact.offers):
        return column(Text(f"Not yet. {fact.offers[0].why_not}", "strong"))
    if not fact.choice:
        return row(*map(button, fact.offers), STRETCH)
    grid = QGridLayout()
    grid.setSpacing(px(6))
    for at, offer in enumerate(fact.offers):
        grid.addWidget(button(offer).squeezable(), *divmod(at, _ACROSS))
    return column(caption(fact.choice), grid, gap=4)
