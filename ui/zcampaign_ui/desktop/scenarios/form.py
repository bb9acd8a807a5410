"""Opening the editor on a campaign's scenario, on a new one, or on a raid that the club makes its own."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from zcampaign.merging import OpenEdit
from zcampaign.reports.rules import scenarios as reports
from zcampaign.reports.rules.scenario_offers import ScenarioCard, write_offer
from zcampaign.rulebook.scenario import Draft, playable_draft, raid_draft
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.scenarios.editor.dialog import Editor
from zcampaign_ui.desktop.scenarios.playing import play
from zcampaign_ui.desktop.widgets.form import field
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.text import Text

_LABELS = {
    "locals": "Name of the locals",
    "orders": "Notes on their orders",
    "local_group": "Locals",
    "facts": "Secret facts",
    "next_id": "Next chapter",
}


def open_raid(parent: QWidget, client: Client, raid_id: str) -> None:
    open_draft(parent, client, raid_draft(client.rules, raid_id))


def open_draft(parent: QWidget, client: Client, start: Draft | None = None) -> None:
    """It joins the campaign only when it is saved."""
    form = client.service.open_form(client.read(write_offer)).form
    draft, chapter = form.fields
    editor = Editor(parent, start.name if start else form.title, client.rules, start or draft.value)
    following = Chooser(chapter.label, chapter.options, chapter.value)
    _begin(client, editor, following, lambda: _add(client, editor, following))


def edit_scenario(parent: QWidget, client: Client, card: ScenarioCard) -> None:
    scenario, form = card.scenario, client.service.open_form(card.edit).form
    draft, chapter = form.fields

    def with_facts(public: Draft) -> Draft:
        facts = client.read(reports.undrawn_as_written, scenario.id)
        return playable_draft(client.rules, replace(public, facts=facts))

    editor = Editor(parent, form.title, client.rules, with_facts(draft.value))
    following = Chooser(chapter.label, chapter.options, chapter.value)
    opened = editor.draft()
    edit: OpenEdit[dict[str, Any]] = OpenEdit({**form.values, "draft": opened}, labels=_LABELS, unordered={"facts"})

    def save() -> int:
        if not client.read(reports.scenario_views, [scenario.id]):  # another window has removed it
            return _add(client, editor, following)
        saved = client.service.open_form(card.edit).form.values
        saved["draft"] = with_facts(saved["draft"])
        merged = edit.merged({"draft": editor.draft(), "next_id": following.value()}, saved)
        if editor.draft().facts == opened.facts:  # they stay as saved, even what the house rules now leave out
            merged["draft"] = replace(merged["draft"], facts=None)
        client.seat.take(card.edit, **merged)
        return scenario.id

    left_out = f"Left out, since the rules no longer have it: {scenario.left_out}." if scenario.left_out else ""
    _begin(client, editor, following, save, form.text, left_out, can_play=card.play is not None)


def _add(client: Client, editor: Editor, following: Chooser) -> int:
    client.seat.take(client.read(write_offer), draft=editor.draft(), next_id=following.value())
    return client.read(reports.newest_scenario)


def _begin(
    client: Client, editor: Editor, following: Chooser, save: Callable[[], int], *remarks: str, can_play: bool = True
) -> None:
    """`save` returns the scenario's id."""
    buttons = [editor.button("Save", save, primary=True)]
    if can_play:
        game = client.read(reports.next_game)
        button = editor.button(
            f"Save and play it {game.when}", lambda: play(client, client.read(reports.play_offer, save()))
        )
        buttons.insert(0, button.unless(game.why_not))
    texts = [Text(text, "small", "muted") for text in remarks if text]
    editor.begin(field("Next chapter, offered after its game", following), *texts, buttons=buttons)
