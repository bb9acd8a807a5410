"""Offers: what a report says can be done. A front end draws them and hands one back to the service."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct

from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call, Rule


class Field(Struct, frozen=True):
    """One argument of a rule, for the player to fill in. A `custom` one needs an editor of its own."""

    name: str
    label: str
    kind: Literal["text", "notes", "number", "tick", "choice", "custom"]
    value: Any
    least: int = 0
    most: int = 0
    options: tuple[tuple[Any, str], ...] = ()  # of a choice: each value with its label
    hint: str = ""


class Form(Struct, frozen=True):
    """What is asked before a rule starts. With no fields it is a confirmation."""

    title: str
    fields: tuple[Field, ...] = ()
    text: str = ""
    verb: str = "Save"

    @property
    def values(self) -> dict[str, Any]:
        return {field.name: field.value for field in self.fields}


class Offer(Struct, frozen=True):
    label: str
    call: Call
    why_not: str = ""
    detail: str = ""  # for a tooltip or a second line
    ticked: bool | None = None  # for one that is a switch
    primary: bool = False  # the obvious thing to do next
    form: Callable[..., Form] | None = None  # read when the offer is picked, with the call's arguments by name
    icon: str = ""

    @property
    def id(self) -> str:
        """The rule's permanent id, by which a front end can give the offer a key or an editor."""
        return self.call.registration.id


class Group(Struct, frozen=True):
    """Offers that belong together: a submenu if it has a label, and otherwise a section of a menu."""

    label: str
    offers: "Offers"
    icon: str = ""


Offers = tuple[Offer | Group, ...]


def offer(
    state: State,
    label: str,
    call: Call,
    *,
    detail: str = "",
    ticked: bool | None = None,
    primary: bool = False,
    icon: str = "",
) -> Offer:
    """The rule's own check says whether it can be taken."""
    return Offer(label, call, call.why_not(state), detail, ticked, primary, icon=icon)


def form_offer(
    state: State, label: str, rule: Rule[...], form: Callable[..., Form], /, *, icon: str = "", **known: object
) -> Offer:
    """The form's fields give the arguments that are not yet known."""
    call = Call.by_name(rule, known)
    return Offer(label, call, call.why_not(state), form=form, icon=icon)


def number_form(title: str, name: str, value: int, least: int, most: int) -> Form:
    """A form that asks for one figure. Its title is the figure's label."""
    return Form(title, (Field(name, title, "number", value, least, most),), verb="OK")
