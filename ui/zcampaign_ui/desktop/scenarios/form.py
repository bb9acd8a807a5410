"""Opening the editor on a campaign's scenario, or on a raid that the club makes its own."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from zcampaign.merging import OpenEdit
from zcampaign.play.rules import scenarios
from zcampaign.reports.rules import scenarios as reports
from zcampaign.reports.rules.scenarios import ScenarioView
from zcampaign.rulebook.scenario import Draft, raid_draft
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.scenarios.editor import Editor, FactsEditor
from zcampaign_ui.desktop.scenarios.todays_game import play_scenario, when_played
from zcampaign_ui.desktop.widgets.form import field
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.text import Text, one_line

_LABELS = {"locals": "Hostile locals", "orders": "Their orders", "facts": "Secret facts"}


def open_raid(parent: QWidget, client: Client, raid_id: str) -> None:
    open_draft(parent, client, raid_draft(client.rules, raid_id))


def edit_scenario(parent: QWidget, client: Client, scenario: ScenarioView | None) -> None:
    open_draft(parent, client, client.read(reports.draft_of, scenario.id) if scenario else Draft(""), scenario)


def open_draft(parent: QWidget, client: Client, draft: Draft, saved: ScenarioView | None = None) -> None:
    """It joins the campaign only when it is saved."""
    id = saved.id if saved else None
    others = [(each.id, each.name) for each in client.read(reports.scenario_list) if each.id != id]
    following = Chooser(
        "Next chapter", [(None, "None"), *others], saved and saved.next_chapter and saved.next_chapter.id
    )
    facts = None
    if saved:
        facts = FactsEditor(
            client.rules.numbers.facts, saved.undrawn, partial(client.read, reports.undrawn_facts, saved.id)
        )
    form = Editor(parent, draft.name or "A new scenario", client.rules, draft, facts)
    game = client.read(reports.next_game)

    edit: OpenEdit[dict[str, Any]] = OpenEdit({"draft": draft, "next_chapter": following.value()}, labels=_LABELS)

    def merged_with(now: ScenarioView, facts: FactsEditor) -> dict[str, Any]:
        opened, typed, kept = draft, form.draft(), client.read(reports.draft_of, now.id)
        if facts.edited():
            opened = replace(opened, facts=facts.as_revealed())
            kept = replace(kept, facts=tuple(map(one_line, client.read(reports.undrawn_facts, now.id))))
        else:
            typed = replace(typed, facts=None)  # they stay as they are, unread
        edit.opened["draft"] = opened
        return edit.merged(
            {"draft": typed, "next_chapter": following.value()},
            {"draft": kept, "next_chapter": now.next_chapter and now.next_chapter.id},
        )

    def save() -> int:
        if id and facts and (views := client.read(reports.scenario_views, [id])):
            merged = merged_with(views[0], facts)
            client.submit(scenarios.write_scenario, merged["draft"], id, merged["next_chapter"])
            return id
        # It is new, or another window has removed it.
        client.submit(scenarios.write_scenario, form.draft(), None, following.value())
        return client.read(reports.newest_scenario)

    def save_and_play() -> None:
        play_scenario(client, save())

    play = form.button(f"Save and play it {when_played(game)}", save_and_play).unless(game.why_not)
    already = saved and saved.today and not game.new_day
    remarks = [Text(text, "small", "muted") for text in _remarks(client, saved)]
    buttons = [*([] if already else [play]), form.button("Save", save, primary=True)]
    form.begin(field("Next chapter, offered after its game", following), *remarks, buttons=buttons)


def _remarks(client: Client, saved: ScenarioView | None) -> list[str]:
    remarks = []
    if saved and saved.today and client.overview.game_under_way:
        remarks.append("The table is already set up, so changes to buildings and loot count from its next game.")
    elif saved and saved.played_day:
        remarks.append(f"It was played on day {saved.played_day}. Nothing that you change here changes that day.")
    if saved and saved.left_out:
        remarks.append(f"Left out, since the rules no longer have it: {saved.left_out}.")
    return remarks
