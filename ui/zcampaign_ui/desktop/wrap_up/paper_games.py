"""The button for a game that was played without the laptop."""

from zcampaign.reports.wrap_up.hauls import paper_game_offers
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import fill_menu
from zcampaign_ui.desktop.widgets.button import Button


def paper_games_button(client: Client) -> Button:
    button = Button("Type in results", icon="clipboard-edit-outline")
    button.tip("For a gang that played its game without the laptop")
    return button.opening(lambda menu: fill_menu(button, client, menu, client.read(paper_game_offers)))
