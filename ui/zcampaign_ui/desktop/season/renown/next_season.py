"""The form that starts the next season in a new file."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from zcampaign.season.reports.honours import VeteranChoice, next_season_view, plan_next_season
from zcampaign.service.files import new_campaign_from
from zcampaign.writing import free_path, safe_name
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.campaign_window import CampaignWindow
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.files.season_picker import SeasonPicker
from zcampaign_ui.desktop.portraits import PortraitLabel
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form, field
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.inputs import Chooser, line_edit
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, set_visible
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_WHAT_HAPPENS = (
    "The new file has the club’s house rules, its companions and the hall of fame. Each gang is rolled afresh "
    "behind its veteran. This season’s file stays as it is."
)


class VeteranCard(Card):
    def __init__(self, client: Client, gang: VeteranChoice) -> None:
        super().__init__(stripe=theme.gang_colour(gang.colour))
        self._gang = gang
        options = [*((each.id, each.name) for each in gang.candidates), (0, "Nobody")]
        self.chooser = Chooser(f"Veteran of {gang.gang}", options)
        self.chooser.currentIndexChanged.connect(self._show_pick)
        self._portrait, self._about = PortraitLabel(client, 64), Text(style="small", tone="muted")
        head = row(BadgeView(gang.emblem, 20), (Line(gang.gang, "strong").filling(), 1), gap=5)
        text = column(head, self.chooser, self._about, STRETCH, gap=3)
        self.setLayout(row(column(self._portrait, STRETCH), (text, 1), gap=10, pad=11))
        self._show_pick()

    def _show_pick(self) -> None:
        picked = next((each for each in self._gang.candidates if each.id == self.chooser.value()), None)
        set_visible(self._portrait, picked is not None)
        if picked:
            self._portrait.present(picked.portrait, picked.name)
        self._about.say(picked.about if picked else "Everyone is rolled afresh.")


def ask_for_next_season(parent: QWidget, client: Client) -> None:
    window, view = parent.window(), client.read(next_season_view)
    assert isinstance(window, CampaignWindow)
    form = Form(window, "Next season", 900)
    name, folder = line_edit("Name", view.name), line_edit("Folder", str(client.service.path.resolve().parent))
    season = SeasonPicker(client.rules)
    season.propose(view.story, view.days, view.parts)
    cards = {gang.gang_id: VeteranCard(client, gang) for gang in view.gangs}
    grid: Grid[int] = Grid(cards.__getitem__, int, gap=6)
    grid.present(list(cards), 2)

    def change_folder() -> None:
        folder.setText(QFileDialog.getExistingDirectory(form, "Keep the campaign in", folder.text()) or folder.text())

    def create() -> None:
        veterans = {id: card.chooser.value() for id, card in cards.items()}
        plan = client.read(plan_next_season, veterans, **season.values())
        path = free_path(Path(folder.text()).expanduser(), safe_name(name.text()))
        new_campaign_from(path, name.text(), plan)
        window.open_campaign(path, "Road" if "road" in season.values()["parts"] else "")

    form.ask(
        row((field("Name", name), 1), (field("Keep it in", row(folder, Button("Change…", change_folder))), 1)),
        column(caption("One veteran from each gang"), grid, gap=3),
        season,
        Text(_WHAT_HAPPENS, "small", "muted"),
        buttons=[form.button("Start the season", create, primary=True)],
    )
    name.setFocus()
