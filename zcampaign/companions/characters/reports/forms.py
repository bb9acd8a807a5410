"""Forms that are laid out from views, and that can change as they are filled in."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.by_hand import Settable
from zcampaign.companions.characters.reports.views import Entered, Input, Part, ScorePlacing, shown
from zcampaign.companions.characters.scores import ABILITIES, Scores, modifier
from zcampaign.engine.calls import call_with
from zcampaign.engine.offers import Field, Form, Offer, number_form
from zcampaign.errors import Refusal
from zcampaign.rulebook.pack import Named

NOTHING: Entered = MappingProxyType({})


class LaidOutForm(Form, frozen=True):
    """Its function takes `entered`, and its `values` are the rule's arguments for what has been entered."""

    body: tuple[Part, ...] = ()
    others: tuple[Offer, ...] = ()  # more buttons, whose calls already hold what has been entered
    width: int = 440


def laid_out(
    title: str,
    verb: str,
    arguments: Mapping[str, Any],
    *body: Part | None,
    others: Iterable[Offer] = (),
    width: int = 440,
) -> LaidOutForm:
    fields = tuple(Field(name, name, "custom", value) for name, value in arguments.items())
    return LaidOutForm(title, fields, verb=verb, body=shown(body), others=tuple(others), width=width)


def form_view(state: State, offer: Offer, entered: Entered) -> Form:
    assert offer.form
    return call_with(offer.form, state, offer.call.named | {"entered": entered})


def figure_form(figure: Settable, value: int) -> Form:
    return number_form(figure.name, "value", max(figure.least, min(figure.most, value)), figure.least, figure.most)


def set_label(figure: Settable) -> str:
    name = figure.name
    proper = name.isupper() or name in ABILITIES.values()
    return f"Set {name if proper else name[0].lower() + name[1:]}…"


class Inputs:
    """Makes inputs. Each holds what the player has entered under its name, or else the value that it is given."""

    def __init__(self, entered: Entered) -> None:
        self._entered = entered

    def number(self, name: str, label: str, value: int, least: int, most: int, **more: Any) -> Input:
        return self._input(name, label, "number", value, least=least, most=most, **more)

    def choice(self, name: str, label: str, options: Iterable[tuple[Any, str]], value: Any = "", **more: Any) -> Input:
        """It falls back on the first option."""
        options = tuple(options)
        values = [each for each, _ in options]
        wanted = self._entered.get(name, value)
        chosen = wanted if wanted in values else values[0]
        more.setdefault("caption", label)
        return Input(name, label, "choice", chosen, options=options, **more)

    def tick(self, name: str, label: str, value: bool = False, **more: Any) -> Input:
        return self._input(name, label, "tick", value, caption="", **more)

    def text(self, name: str, label: str, value: str = "", hint: str = "") -> Input:
        return self._input(name, label, "text", value, hint=hint)

    def notes(self, name: str, label: str, value: str, hint: str = "", **more: Any) -> Input:
        return self._input(name, label, "notes", value, hint=hint, **more)

    def scores(self, values: Sequence[int], *, enabled: bool = True) -> tuple[ScorePlacing, Scores]:
        """The input, and the scores as it has placed them."""
        values = sorted(values, reverse=True)
        places = self._entered.get("scores", tuple(range(len(values))))
        labels = tuple(f"{each} ({words.modifier(modifier(each))})" for each in values)
        placed = {ability: values[at] for ability, at in zip(ABILITIES, places, strict=True)}
        return ScorePlacing("scores", tuple(ABILITIES.values()), labels, places, enabled), placed

    def _input(self, name: str, label: str, kind: Any, value: Any, **more: Any) -> Input:
        more.setdefault("caption", label)
        return Input(name, label, kind, self._entered.get(name, value), **more)


def by_name(things: Mapping[str, Named]) -> list[tuple[str, str]]:
    """As the options of a choice."""
    return [(id, each.name) for id, each in things.items()]


def capitalised(ids: Iterable[str]) -> list[tuple[str, str]]:
    """As the options of a choice, for ids that are words."""
    return [(id, words.capital(id)) for id in ids]


def decimal_in(typed: Input) -> float | None:
    """None when it is empty."""
    text = typed.value.strip()
    try:
        return float(text.replace(",", ".")) if text else None
    except ValueError:
        raise Refusal(f"{typed.label}: “{text}” is not a number.") from None
