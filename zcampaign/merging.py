"""Saving a form whose subject has been changed elsewhere, such as in a second window, since the form was opened."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct, structs

from zcampaign import words
from zcampaign.errors import Refusal

T = TypeVar("T")
_ABSENT: Any = object()
_LONGEST_QUOTE = 300


class Clash(NamedTuple):
    """A field that was given two different new values."""

    field: str
    saved: object


class OpenEdit(Generic[T]):
    """What a form held when it opened: a value, or a Struct or dict of them.

    `name` is what a lone value is called. `labels` name the fields whose keys would mean little to a player.
    `unordered` names the lists of Structs that are merged as a list of names is, and not row by row.
    """

    def __init__(
        self, opened: T, name: str = "", labels: Mapping[str, str] | None = None, unordered: Collection[str] = ()
    ) -> None:
        self._unordered = unordered
        self.opened, self._name, self._labels = opened, name, labels or {}
        self._told: list[Clash] = []

    def merged(self, typed: T, saved: T) -> T:
        """What is saved now, with the changes that were typed.

        A clash is refused once, and the refusal quotes the saved value. Saving again then replaces that value.
        """
        clashes: list[Clash] = []
        merged: T = _merge(self.opened, typed, saved, self._name, clashes, self._unordered)
        if any(clash not in self._told for clash in clashes):
            self._told = clashes
            changes = " ".join(map(self._describe, clashes))
            raise Refusal(f"{changes} Nothing has been saved. Save again to use yours, or cancel to keep the other.")
        return merged

    def _describe(self, clash: Clash) -> str:
        label = self._labels.get(clash.field) or words.capital(clash.field.replace("_", " "))
        value = ", ".join(clash.saved) if _is_names(clash.saved) else clash.saved  # type: ignore[arg-type]
        if value in ("", None, _ABSENT):
            return f"Another window has cleared “{label}”."
        if isinstance(value, bool) or not isinstance(value, str | int | float):
            return f"Another window has changed “{label}” too."
        text = str(value)
        quote = text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
        return f"Another window has changed “{label}” to “{quote}”."


def _merge(opened: Any, typed: Any, saved: Any, field: str, clashes: list[Clash], unordered: Collection[str]) -> Any:
    if typed in (opened, saved):
        return saved
    if saved == opened:
        return typed
    versions = opened, typed, saved
    if all(isinstance(each, Struct) for each in versions):
        fields = _merge(structs.asdict(opened), structs.asdict(typed), structs.asdict(saved), field, clashes, unordered)
        return structs.replace(typed, **fields)
    if all(isinstance(each, dict) for each in versions):
        values = {
            key: _merge(
                opened.get(key, _ABSENT), typed.get(key, _ABSENT), saved.get(key, _ABSENT), key, clashes, unordered
            )
            for key in typed | saved
        }
        return {key: value for key, value in values.items() if value is not _ABSENT}
    if all(isinstance(each, list | tuple) for each in versions):
        as_names = field in unordered or all(map(_is_names, versions))
        items = _merge_names(*versions) if as_names else _merge_rows(*versions)
        if items is not None:
            return type(typed)(items)
    clashes.append(Clash(field, saved))
    return typed


def _is_names(value: object) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(each, str) for each in value)


def _merge_names(opened: Sequence[str], typed: Sequence[str], saved: Sequence[str]) -> list[str] | None:
    """Ticked skills, or lines of kit: what either side added or took away. None if both rewrote the same one."""
    was, mine, theirs = Counter(opened), Counter(typed), Counter(saved)
    added_here, added_there = mine - was, theirs - was
    gone_here, gone_there = was - mine, was - theirs
    if gone_here & gone_there and added_here and added_there and added_here != added_there:
        return None
    merged = list(typed)
    for name in (gone_there - gone_here).elements():
        merged.remove(name)
    return [*merged, *(added_there - added_here).elements()]


def _merge_rows(opened: Sequence[Any], typed: Sequence[Any], saved: Sequence[Any]) -> list[Any] | None:
    """A table's rows, or a scenario's buildings. None if both changed one row, or if rows have come or gone."""
    if not len(opened) == len(typed) == len(saved):
        return None
    rows = list(zip(opened, typed, saved, strict=True))
    if any(was != mine != theirs != was for was, mine, theirs in rows):
        return None
    return [theirs if mine == was else mine for was, mine, theirs in rows]
