"""Checking a campaign, and telling a damaged one from a fault in the program.

SQLite keeps no checksums, so a garbled figure or id can pass the checks of opening and then raise anything, anywhere.
The thorough check is too slow for every opening, and is run instead when something has been raised.
"""

import pkgutil
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

import msgspec
from sqlalchemy import select

from zcampaign.campaign.history import SavedEvent
from zcampaign.campaign.state import State
from zcampaign.campaign.storage import checking
from zcampaign.campaign.storage.checking import unreadable_as_fault, unreadable_event
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.engine import plug_ins
from zcampaign.engine.calls import all_rules
from zcampaign.engine.events import Event
from zcampaign.errors import FileTrouble, Refusal
from zcampaign.service.campaign import Service


def check_campaign(service: Service) -> list[str]:
    """Its faults, if it has any. A file that has been moved or replaced is one."""
    try:
        service.file.check_in_place()
        return faults_on_disk(service.path)
    except Refusal as refusal:
        return [str(refusal)]


def faults(state: State) -> list[str]:
    """The thorough check. As a report, it suits a campaign that has only just been opened."""
    return checking.faults(state) or _event_faults(state)


def name_and_day(state: State) -> str:
    return f"{state.campaign.name}, day {state.day}"


def faults_on_disk(path: Path) -> list[str]:
    """Checks through a new connection, since an open one answers from its cache."""
    with unreadable_as_fault() as found, CampaignFile.open(path) as file, file.reading() as state:
        found += faults(state)
    return found


def trouble_with(path: Path) -> str:
    """What is wrong with it, in one line. Empty if it is sound."""
    try:
        found = faults_on_disk(path)
    except FileTrouble as trouble:
        return str(trouble)
    return f"{path.name} is damaged. {found[0]}" if found else ""


@contextmanager
def blaming_damage(path: Path) -> Iterator[None]:
    """Turns an unexpected error into FileTrouble if the campaign turns out to be damaged."""
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        if trouble := trouble_with(path):
            raise FileTrouble(trouble) from error
        raise


def _event_faults(state: State) -> list[str]:
    """The first event that is of no known kind, or lacks its kind's fields."""
    events = state.session.execute(select(SavedEvent.id, SavedEvent.kind, SavedEvent.facts)).all()
    kinds = _event_kinds({tag for _, tag, _ in events})
    for id, tag, facts in events:
        try:
            msgspec.json.decode(facts, type=kinds[tag])
        except (KeyError, msgspec.DecodeError):
            return [unreadable_event(id)]
    return []


def _event_kinds(tags: set[str]) -> dict[object, type[Event]]:
    """A kind is known only once its module is imported. Importing every rule is slow, so it is the last resort."""
    if not tags <= _kinds_under(Event).keys():
        _import_events("zcampaign.play")
    if not tags <= _kinds_under(Event).keys():
        for package in plug_ins.rule_packages():
            _import_events(package)
    if not tags <= _kinds_under(Event).keys():
        all_rules()
    return _kinds_under(Event)


def _import_events(package: str) -> None:
    for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
        if module.name.endswith(".events"):
            import_module(module.name)


def _kinds_under(parent: type[Event]) -> dict[object, type[Event]]:
    """By tag."""
    kinds: dict[object, type[Event]] = {}
    for kind in parent.__subclasses__():
        kinds |= _kinds_under(kind) | {kind.__struct_config__.tag: kind}
    return kinds
