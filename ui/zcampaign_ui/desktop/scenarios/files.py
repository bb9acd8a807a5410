"""Handing scenarios over as files, and writing one with no campaign open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from zcampaign import limits, words
from zcampaign.errors import Refusal
from zcampaign.reports.rules.scenario_offers import add_story_offer
from zcampaign.reports.rules.scenarios import outline, story_of
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.files.scenario_file import SUFFIX, load_story, save_story
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import Draft, checked, raid_draft, raids
from zcampaign.writing import safe_name
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.scenarios.editor.dialog import Editor
from zcampaign_ui.desktop.scenarios.outline import outline_parts
from zcampaign_ui.desktop.widgets.form import Form, file_to_open, file_to_save, tell
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Text

_KINDS = f"Scenarios (*{SUFFIX});;All files (*)"
_KINDS_TO_LOAD = f"Scenarios (*{SUFFIX} *.txt *.json);;All files (*)"


def save_as_file(parent: QWidget, client: Client, scenario_id: int) -> None:
    try:
        chapters = client.read(story_of, scenario_id)
        if path := _where(parent, chapters[0], client.service.path.parent):
            save_story(path, chapters)
            client.said.emit(_saved(path, chapters), "plain")
    except Refusal as refusal:
        tell(parent, "It cannot be saved", str(refusal))


def load_from_file(parent: QWidget, client: Client) -> None:
    """Shows what the players may know of the scenario, before it is added."""

    def preview(path: Path, chapters: tuple[Draft, ...], remark: str) -> None:
        form, (first, *later) = Form(parent, chapters[0].name, 720), chapters
        story = Text(f"Followed by {words.listed(each.name for each in later)}.", "strong") if later else None
        offer = client.read(add_story_offer)
        add = form.button(offer.label, partial(client.seat.take, offer, chapters=chapters), primary=True)
        form.ask(
            Text(remark, "strong") if remark else None,
            *outline_parts(outline(client.rules, first)),
            story,
            buttons=[add],
        )

    _pick(parent, client.rules, preview)


def fill_guest_menu(parent: QWidget, menu: Menu) -> None:
    """For a guest with no campaign. The rules are the published ones, which every club has."""
    rules = survival_rules()
    menu.item("A new scenario…", partial(_write_chapter, parent, (), 0, None))
    from_raid = menu.sub("Starting from a raid")
    for id, raid in raids().items():
        from_raid.item(raid.name, partial(_write_chapter, parent, (raid_draft(rules, id),), 0, None))
    reopen = partial(
        _pick, parent, rules, lambda path, chapters, remark: _write_chapter(parent, chapters, 0, path, remark)
    )
    menu.item("Change a scenario file…", reopen)


def _write_chapter(parent: QWidget, chapters: tuple[Draft, ...], at: int, path: Path | None, remark: str = "") -> None:
    """Each chapter is saved before the next is opened, so cancelling loses one chapter at most."""
    rules, draft = survival_rules(), chapters[at] if at < len(chapters) else Draft("")
    title = words.dotted(draft.name or "A new scenario", f"chapter {at + 1}" if at or len(chapters) > 1 else "")
    form = Editor(parent, title, rules, draft)

    def save(*, going_on: bool) -> None:
        story = (*chapters[:at], checked(rules, form.draft()), *chapters[at + 1 :])
        target = path or _where(form, story[0], Path.home())
        if target is None:
            raise Refusal("It is not saved yet: choose a file for it.")
        save_story(target, story)
        if going_on:
            _write_chapter(parent, story, at + 1, target)
        else:
            tell(parent, "Ready to hand over", f"{_saved(target, story)} The club loads it under Rules, Scenarios.")

    on = form.button("Save and go on to the next chapter", partial(save, going_on=True))
    on.unless(f"A file holds {limits.CHAPTERS} chapters at most." if at + 1 >= limits.CHAPTERS else "")
    done = form.button(
        f"Save in {path.name}" if path else "Save as a file…", partial(save, going_on=False), primary=True
    )
    form.begin(buttons=[on, done.squeezable()])
    if remark:
        tell(form, "Check its letters", remark)


def _pick(parent: QWidget, rules: Rules, then: Callable[[Path, tuple[Draft, ...], str], None]) -> None:
    remarks: list[str] = []
    if path := file_to_open(parent, "Load a scenario", _KINDS_TO_LOAD):
        try:
            chapters = load_story(path, rules, remarks.append)
        except Refusal as refusal:
            tell(parent, "It cannot be loaded", str(refusal))
        else:
            then(path, chapters, " ".join(remarks))


def _where(parent: QWidget, first: Draft, folder: Path) -> Path | None:
    return file_to_save(parent, "Save the scenario", _KINDS, folder / (safe_name(first.name) + SUFFIX))


def _saved(path: Path, chapters: tuple[Draft, ...]) -> str:
    what = f"{len(chapters)} chapters" if len(chapters) > 1 else chapters[0].name
    return f"Saved {what} in {path}, with the facts sealed."
