"""Buttons for things that are waiting to be settled."""

from collections.abc import Callable, Sequence
from functools import partial

from zcampaign.reports.to_settle import Owed
from zcampaign.service import Offer
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.menu import Menu


def settle_buttons(take: Callable[[Offer], object], things: Sequence[Owed | Offer], most: int) -> list[Button]:
    """A button for each. If there are more than `most`, the last button opens a menu of the rest."""
    shown = things if len(things) <= most else things[: most - 1]
    buttons = [_button(take, thing) for thing in shown]
    if rest := things[len(shown) :]:

        def fill(menu: Menu) -> None:
            for thing in rest:
                text, offer = (thing.name, thing.offer) if isinstance(thing, Owed) else (thing.label, thing)
                menu.item(text, partial(take, offer))

        text = f"{len(rest)} more to settle" if shown else f"{len(rest)} to settle"
        buttons.append(Button(text, kind="waiting", small=True).squeezable(left=True).opening(fill))
    return buttons


def _button(take: Callable[[Offer], object], thing: Owed | Offer) -> Button:
    offer, whose = (thing.offer, thing.whose) if isinstance(thing, Owed) else (thing, "")
    button = Button("", partial(take, offer), "waiting", small=True).squeezable(left=True)
    button.say(offer.label, whose)
    return button.tip(button.accessibleName())
