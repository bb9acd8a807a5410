"""One encounter: its result, and what can still be done about it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.companions.road import encounters, outcomes
from zcampaign.companions.road.reports import EncounterView
from zcampaign.engine.calls import Rule
from zcampaign.reports.rules.scenarios import play_offer
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.road.route_card import extra_button
from zcampaign_ui.desktop.scenarios.playing import play_button
from zcampaign_ui.desktop.theme import colour
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, Text, caption


def encounter_card(client: Client, view: EncounterView, by_hand: Callable[[], bool]) -> QWidget:
    marks = ("Threat", "bad", view.threat), ("People", "good", view.people), ("Find", "good", view.finds)
    tags = [Line(text, "strong", tone).whole() for text, tone, wanted in marks if wanted]
    head = row((caption(view.heading).filling(), 1), *tags)
    remarks = (view.dice, "muted"), (view.worth, "plain"), (view.done, "good")
    lines = [Text(text, "small", tone) for text, tone in remarks if text]
    body = column(head, Text(view.result, "name"), *lines, gap=4, pad=12)
    if not view.waiting:
        return Card(body)
    drive_on = Button("Drive on", client.doing(outcomes.leave_road_encounter, view.number), "quiet", small=True)
    body.addLayout(row(*_buttons(client, view, by_hand), STRETCH, drive_on))
    return Card(body, colour("red" if view.threat or view.game else "green"))


def _buttons(client: Client, view: EncounterView, by_hand: Callable[[], bool]) -> list[Button]:
    def for_a_gang(text: str, rule: Rule[[int, int]]) -> Button:
        def fill(menu: Menu) -> None:
            for gang in client.overview.active:
                menu.item(gang.name, client.doing(rule, view.number, gang.id))

        return Button(text, kind="waiting", small=True).opening(fill).unless(view.why_not)

    def add(extra: str, situation: str) -> None:
        client.run(encounters.add_to_road_encounter, view.number, extra, situation, by_hand())

    buttons = [extra_button(extra, partial(add, id)) for id, extra in view.extras]
    if view.finds:
        buttons.append(for_a_gang("Give it to", outcomes.give_road_finds))
    if view.people:
        text = "Recruit one for" if view.people == 1 else f"Recruit one of {view.people} for"
        buttons.append(for_a_gang(text, outcomes.recruit_from_road))
    if view.threat:
        make = client.doing(outcomes.make_road_scenario, view.number)
        buttons.append(Button("Make it a scenario", make, "waiting", small=True))
    if view.to_play:
        buttons.append(play_button(client, client.read(play_offer, view.to_play.id), "waiting", small=True))
    return buttons
