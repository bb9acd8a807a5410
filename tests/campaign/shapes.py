"""All that is saved as JSON, spelt out without any Python name.

`python -m tests.campaign.shapes` writes the snapshot afresh. Read docs/formats.md before accepting a changed line.
"""

import gc
import inspect
from hashlib import sha256
from pathlib import Path
from typing import get_type_hints

import msgspec
from msgspec import inspect as types

from zcampaign.campaign.records import RecordStore
from zcampaign.engine.calls import all_rules, registration_of
from zcampaign.engine.events import Event, tag_of
from zcampaign.engine.replay import Given
from zcampaign.rulebook import companions
from zcampaign.rulebook.files.loading import survival_rules

SNAPSHOT = Path(__file__).with_name("shapes.txt")


def all_shelves():
    all_rules()
    return {shelf.kind: shelf for shelf in gc.get_objects() if type(shelf) is RecordStore}


def all_events():
    all_rules()
    kinds = [each for each in gc.get_objects() if isinstance(each, type) and issubclass(each, Event)]
    tagged = [kind for kind in kinds if kind.__struct_config__.tag and kind.__module__.startswith("zcampaign.")]
    by_tag = {tag_of(kind): kind for kind in tagged}
    assert len(by_tag) == len(tagged), "two events have one tag"
    return by_tag


def spelt(type):
    match type:
        case types.StructType():
            fields = [f"{each.encode_name}{'' if each.required else '?'}: {spelt(each.type)}" for each in type.fields]
            return f"{type.tag or ''}{{{', '.join(fields)}}}"
        case types.UnionType():
            return " | ".join(map(spelt, type.types))
        case types.LiteralType():
            return "/".join(map(repr, type.values))
        case types.DictType():
            return f"{{{spelt(type.key_type)}: {spelt(type.value_type)}}}"
        case types.CollectionType():
            return f"[{spelt(type.item_type)}]"
        case types.TupleType():
            return f"({', '.join(map(spelt, type.item_types))})"
    return type.__class__.__name__.removesuffix("Type").lower()


def signature(rule):
    saved, hints = registration_of(rule), get_type_hints(rule)
    _, *parameters = inspect.signature(rule).parameters.values()
    arguments = [
        f"{saved.argument_ids[each.name]}{'' if each.default is each.empty else '?'}: "
        + spelt(types.type_info(hints[each.name]))
        for each in parameters
    ]
    return f"rule {saved.id}({', '.join(arguments)})"


def fingerprint(about, *contents):
    return f"pack {about.id} version {about.version}: {sha256(msgspec.json.encode(contents)).hexdigest()[:16]}"


def shapes():
    core = survival_rules().shipped
    records = [each for each in all_shelves().values() if not each.kind.endswith("house-rules")]
    return sorted(
        [
            *map(signature, all_rules().values()),
            *(f"record {each.kind} version {each.version}: {spelt(types.type_info(each.shape))}" for each in records),
            *(f"event {spelt(types.type_info(kind))}" for kind in all_events().values()),
            f"answer {spelt(types.type_info(Given))}",
            fingerprint(core.about, core),
            *(fingerprint(companions.about_of(id), *companions.shipped(id)) for id in companions.shipped_ids()),
        ]
    )


if __name__ == "__main__":
    SNAPSHOT.write_text("\n".join(shapes()) + "\n", encoding="utf-8")
