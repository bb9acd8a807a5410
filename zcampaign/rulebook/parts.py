"""The parts of a plug-in's data that house rules can change. Each is a section, called "plug-in.part".

A part is one struct of figures, each of which is an entry of its own, or else named entries by id. The plug-in declares
them by section in its `editable` package: `shapes.SHAPES`, `kinds.KINDS` for the editor, and `checks.CHECKS`.
Changes to a plug-in that is off stay among the house rules, where they do nothing until it is on.
"""

import importlib
from functools import cache
from typing import Any

from msgspec import structs

from zcampaign.errors import Refusal
from zcampaign.rulebook.files.companion_packs import is_companion, owner_of, package_of, shipped, shipped_ids
from zcampaign.rulebook.files.shapes import entry_types, shaped
from zcampaign.rulebook.pack import Named, RulesPack


@cache
def plug_ins() -> tuple[str, ...]:
    """Those whose data can be changed: the app's own. Nothing of them is imported."""
    return tuple(id for id in shipped_ids() if not is_companion(id))


def is_part(section: str) -> bool:
    return "." in section and section.partition(".")[0] in plug_ins()


@cache
def declared(plug_in: str, module: str) -> dict[str, Any]:
    """The table in one of the three modules, which is imported on first use."""
    found = importlib.import_module(f"zcampaign.{package_of(plug_in)}.editable.{module}")
    table: dict[str, Any] = getattr(found, module.upper())
    return table


def shape_of(section: str) -> Any:
    """The type of any section's entries, or of a part's struct of figures."""
    if not is_part(section):
        return entry_types()[section]
    shapes = declared(owner_of(section), "shapes")
    if section not in shapes:
        raise Refusal(f"House rules cannot change “{section}”. They can change: {', '.join(shapes)}.")
    return shapes[section]


def holds_figures(section: str) -> bool:
    return not issubclass(shape_of(section), Named) if is_part(section) else section == "numbers"


def entries_of_part(pack: RulesPack, section: str, changes: dict[str, Any]) -> dict[str, Any]:
    """By id, with these changes."""
    shape, (plug_in, _, part) = shape_of(section), section.partition(".")
    data = (pack.companions.get(plug_in) or shipped(plug_in)[0]).data.get(part, {}) | changes
    if holds_figures(section):
        return structs.asdict(shaped(data, shape, section))
    return {id: shaped(entry, shape, f"{section}.{id}") for id, entry in data.items()}
