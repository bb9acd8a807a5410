"""The club's scenarios, and the raids that it can take."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.reports.convoy.raids import RaidView, raid_views
from zcampaign.reports.rules.scenario_offers import ScenarioCard, scenario_cards, scenario_offers
from zcampaign.reports.rules.scenarios import scenario_list, table_size
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import fill_menu
from zcampaign_ui.desktop.scenarios.files import load_from_file, save_as_file
from zcampaign_ui.desktop.scenarios.form import edit_scenario, open_draft, open_raid
from zcampaign_ui.desktop.scenarios.playing import play_button
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.widgets.button import Button, more_button
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, scrolling
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, Text, caption, one_line

_PAGE, _LONGEST_BRIEF = 6, 130


class ScenariosPage(Screen):
    grows_from = 760

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._raids: Grid[RaidView] = Grid(self._make_raid, lambda raid: raid.id, narrowest=215, gap=6)
        self._cards: Grid[ScenarioCard] = Grid(self._make_card, lambda card: card.scenario.id, narrowest=330, gap=8)
        self._pager = Pager("scenarios", _PAGE, self.reread)
        self._none = Text("None yet. Take a raid below, write your own, or load a guest’s file.", tone="muted")
        about = Text("Ready to play or to change. Their loot is the app’s own suggestion.", "small", "muted")
        load = Button("Load a file…", partial(load_from_file, self, client), icon="folder-open")
        write = Button("Write a scenario", partial(open_draft, self, client), "primary", icon="feather")
        body = column(
            row(caption("The club’s scenarios").whole(), STRETCH, self._pager, load, write),
            self._none,
            self._cards,
            row(caption("Themed raids").whole(), (about, 1)),
            (self._raids, 1),
        )
        self.setLayout(column(scrolling(body)))

    def refresh(self, changes: Changes) -> None:
        if not changes.affect(scenario_cards):
            return
        self._raids.present(raid_views(self.client.rules))
        ids = [each.id for each in self._pager.page_of(self.client.read(scenario_list))]
        self._cards.present(self.client.read(scenario_cards, ids))
        self._none.setVisible(not ids)

    def _make_raid(self, raid: RaidView) -> QWidget:
        opening = partial(open_raid, self, self.client, raid.id)
        take = Button("Take", opening, small=True).named(f"Take {raid.name}")
        head = row(*(BadgeView(badge, 30) for badge in raid.badges), STRETCH, take, gap=4)
        texts = Line(raid.name, "name").filling(), Text(words.capital(raid.good_for), "small", "amber")
        return Card(column(head, *texts, Text(one_line(raid.brief), "small", "muted"), STRETCH, gap=3, pad=10))

    def _make_card(self, card: ScenarioCard) -> QWidget:
        client, scenario, name = self.client, card.scenario, card.scenario.name
        play: QWidget
        if card.play:
            play = play_button(client, card.play, small=True).named(f"Play {name} {card.when}")
        else:
            play = Line("Today’s game", "strong", "good").whole()
        edit = Button(card.edit.label, partial(edit_scenario, self, client, card), icon="pencil", small=True)
        edit.named(f"Edit {name}").unless(card.edit.why_not)
        more = more_button(f"More for {name}", partial(self._fill_more, scenario.id))
        contents = words.dotted(
            table_size(scenario),
            words.counted(len(scenario.objectives), "objective") if scenario.objectives else "",
            scenario.locals and f"Locals: {scenario.locals}",
            f"{words.counted(scenario.undrawn, 'secret fact')} undrawn",
        )
        story = words.dotted(
            f"Played on day {scenario.played_day}" if scenario.played_day else "",
            f"Next: {scenario.next_chapter.name}" if scenario.next_chapter else "",
        )
        parts = (
            row(BadgeView(Badge("map", "accent", "tile"), 28), (Line(name, "name").filling(), 1), more),
            Text(_shortened(scenario.brief)),
            Text(contents, "small", "muted"),
            Text(f"Left out, as the rules lack it: {scenario.left_out}", "small", "bad") if scenario.left_out else None,
        )
        foot = row(play, edit, (Line(story, "small", "muted").filling().right(), 1))
        return Card(column(*parts, STRETCH, foot, gap=4, pad=12))

    def _fill_more(self, scenario_id: int, menu: Menu) -> None:
        menu.item("Save as a file…", partial(save_as_file, self, self.client, scenario_id))
        fill_menu(self, self.client, menu, self.client.read(scenario_offers, scenario_id))


def _shortened(brief: str) -> str:
    brief = one_line(brief)
    return brief if len(brief) <= _LONGEST_BRIEF else brief[:_LONGEST_BRIEF].rsplit(" ", 1)[0] + "…"
