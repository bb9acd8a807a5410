"""From plain data to the entries of a rules pack, with errors that name the entry and the cause."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, TypeVar, get_args

import msgspec
from msgspec import inspect

from zcampaign.errors import Refusal
from zcampaign.rulebook.pack import Effect, ItemKind, Mark, RulesPack, Stat

T = TypeVar("T")

# msgspec's wording, and the same in a player's words.
_PLAINLY = {
    r"Object contains unknown field `(.*)`": r"there is no such thing as “\1” here",
    r"Object missing required field `(.*)`": r"“\1” is missing",
    r"Invalid enum value '(.*)'": r"“\1” is not allowed",
    r"Expected `str` of length >= 1": "it cannot be empty",
    r"Expected `str` of length <= (\d+)": r"it can have \1 characters at most",
    r"Expected `array` of length <= (\d+)": r"there can be \1 at most",
    r"^Expected": "expected",
    r"`int`": "a whole number",
    r"`float`": "a fraction",
    r"`bytes`": "text in quotes",
    r"`null`": "nothing",
    r"`array \| null`": "a list in [ ]",
    r"`object \| null`": "a table in { }",
    r"`str \| object`": "text in quotes, or a table in { }",
    r"`str`": "text in quotes",
    r"`bool`": "true or false",
    r"`array`": "a list in [ ]",
    r"`object`": "a table in { }",
    r">= (-?\d+)": r"of \1 or more",
    r"<= (-?\d+)": r"of \1 or less",
}
_ALLOWED = {"kind": ItemKind, "effects": Effect, "modifiers": Stat, "profiles": Stat, "rows": Mark}


class WrongShape(Refusal):
    """Data that does not fit its type. `where` names the entry, and `field` the place in it, if there is one."""

    def __init__(self, where: str, field: str, cause: str) -> None:
        super().__init__(": ".join(filter(None, (where, field, cause))))
        self.where, self.field, self.cause = where, field, cause


@cache
def entry_types() -> dict[str, Any]:
    """The type of the entries in each section that holds them by id."""
    return {field.name: get_args(field.type)[1] for field in msgspec.structs.fields(RulesPack) if get_args(field.type)}


def shaped(plain: object, shape: type[T], where: str) -> T:
    """Converts plain data to that type. msgspec tells the place and cause of a fault only in its message."""
    try:
        return msgspec.convert(plain, shape, strict=False)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at ")
        for pattern, plainly in _PLAINLY.items():
            cause = re.sub(pattern, plainly, cause)
        choices = _choices_at(shape, path) if cause.endswith("not allowed") else ()
        # msgspec counts from 0, and people from 1.
        path = re.sub(r"\[(\d+)\]", lambda at: f" {int(at[1]) + 1}", path.rpartition("$")[2])
        path = path.replace("[...]", "").strip(".`").replace(".", ", ")
        allowed = _ALLOWED.get(re.split(r"[ ,.]", path or where)[0]) if cause.endswith("not allowed") else None
        choices = choices or get_args(allowed)
        hint = f" Use one of: {', '.join(filter(None, choices))}." if choices else ""
        raise WrongShape(where, path, f"{cause[:300]}.{hint}") from None


def _choices_at(shape: type, path: str) -> tuple[str, ...]:
    """The words that are allowed at msgspec's path, if that leads through structs and lists to a closed set."""
    found = inspect.type_info(shape)
    for name in re.findall(r"\.(\w+)", path):
        fields = found.fields if isinstance(found, inspect.StructType) else ()
        found = next((field.type for field in fields if field.encode_name == name), inspect.AnyType())
        while isinstance(found, inspect.UnionType | inspect.CollectionType):
            members = found.types if isinstance(found, inspect.UnionType) else (found.item_type,)
            found = next((each for each in members if not isinstance(each, inspect.StrType)), members[0])
    return tuple(map(str, found.values)) if isinstance(found, inspect.LiteralType) else ()


def read_entries(section: str, entries: dict[str, Any]) -> dict[str, Any]:
    return {id: shaped(entry, entry_types()[section], f"{section}.{id}") for id, entry in entries.items()}


def read_rules_pack(sections: dict[str, Any]) -> RulesPack:
    """msgspec's errors do not give a dictionary's key, so after one the entry at fault is looked for."""
    try:
        return shaped(sections, RulesPack, "")
    except Refusal:
        for section in entry_types():
            if isinstance(sections.get(section), dict):
                read_entries(section, sections[section])
        raise


def plain(entry: object) -> Any:
    """An entry as a campaign keeps it: lists rather than tuples, and no field that has its default."""
    return msgspec.json.decode(msgspec.json.encode(entry))


def strings(data: object) -> Iterator[str]:
    """Every text in plain data, and so every id that it refers to."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for each in data.values() if isinstance(data, dict) else data:
            yield from strings(each)
