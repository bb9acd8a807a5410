"""A new rule with a button is one function and one offer, with no line in any front end."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from zcampaign.engine import calls
from zcampaign.engine.calls import Call, Play, rule
from zcampaign.engine.offers import Field, Form, Group, form_offer, offer
from zcampaign.reports.overview import campaign_offers
from zcampaign_ui.desktop.offers import OfferRow
from zcampaign_ui.desktop.widgets.layout import add, box


@pytest.fixture
def ring_bell(monkeypatch):
    """A made-up rule, which is forgotten after the test."""
    monkeypatch.setattr(calls, "_RULES", calls.all_rules())

    def why_no_bell(state) -> str:
        return "It has been rung." if state.campaign.name.startswith("Rung") else ""

    @rule("ring_bell", why_not=why_no_bell)
    def ring_bell(play: Play, times: int = 1) -> str:
        play.campaign.name = f"Rung {times}"
        return "the bell"

    return ring_bell


@pytest.fixture
def report_gains(monkeypatch):
    """Adds offers to the real report behind the Campaign menu."""

    def report_gains(more):
        monkeypatch.setattr(
            "zcampaign_ui.desktop.menus.campaign_offers", lambda state: (*campaign_offers(state), more(state))
        )

    return report_gains


def test_a_new_offer_can_be_picked_and_undone(convoy, launch, ring_bell, report_gains):
    report_gains(lambda state: offer(state, "Ring the bell", Call(ring_bell)))
    player = launch(convoy.path)
    player.menu_bar("Campaign", "Ring the bell")
    assert player.window.windowTitle() == "Rung 1 – zcampaign"
    with pytest.raises(AssertionError, match="It has been rung"):
        player.menu_bar("Campaign", "Ring the bell*")
    player.press("Undo the bell")
    assert "Rung" not in player.window.windowTitle()


def test_a_new_offer_with_a_form_asks_for_its_fields(convoy, launch, ring_bell, report_gains):
    def form(state):
        return Form("The bell", (Field("times", "Times", "number", 1, 1, 9),), verb="Ring")

    report_gains(lambda state: form_offer(state, "Ring the bell…", ring_bell, form))
    player = launch(convoy.path)
    player.menu_bar("Campaign", "Ring the bell…")
    player.plus("Times")
    player.press("Ring")
    assert player.window.windowTitle() == "Rung 2 – zcampaign"


@pytest.fixture
def with_row(convoy, launch):
    """Opens the window with a row of a report's offers under the screen."""

    def with_row(report, **options):
        player = launch(convoy.path)
        client = player.window.client
        row = OfferRow(client, **options)
        add(player.window.workspace.layout(), box(row.layout))
        client.changed.connect(lambda: row.present(client.read(report)))
        row.present(client.read(report))
        return player

    return with_row


def test_a_row_keeps_its_buttons_and_gives_them_keys(with_row, ring_bell):
    player = with_row(lambda state: [offer(state, "Ring", Call(ring_bell))], keys={"ring_bell": "B"})
    button = player.find("Ring", QAbstractButton)
    player.keys("B")
    assert player.window.windowTitle() == "Rung 1 – zcampaign"
    assert player.find("Ring") is button
    assert not button.isEnabled() and button.accessibleDescription() == "It has been rung."


def test_a_row_opens_a_group_as_a_menu_and_drops_what_is_no_longer_offered(with_row, ring_bell):
    def report(state):
        rings = tuple(offer(state, f"{times} times", Call(ring_bell, times)) for times in (2, 3))
        return [] if rings[0].why_not else [Group("", (Group("Ring", rings),))]

    player = with_row(report)
    player.menu("Ring", "3 times")
    assert player.window.windowTitle() == "Rung 3 – zcampaign" and not player.all(name="Ring")
