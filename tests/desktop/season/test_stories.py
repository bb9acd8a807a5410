"""Each story from the New dialog to its ending, and what must stay secret on the way."""

import pypdfium2
import pytest
from PySide6.QtWidgets import QAbstractButton, QWidget
from sqlalchemy import select

from tests.desktop.table.test_tv import showing, watch
from tests.season.story.telling import EXAMPLE, Telling
from zcampaign.campaign.history import Action
from zcampaign.play.gangs.stores import set_stock
from zcampaign.play.table.game import start_game
from zcampaign.play.table.objectives.ticks import tick_objective
from zcampaign.reports.journal.lines import lines
from zcampaign.season.record import season_of
from zcampaign.season.reports.road import next_stops
from zcampaign.season.reports.story.ending import ending_view
from zcampaign.season.story.files import shipped_story
from zcampaign.service.exports import save_export
from zcampaign.service.printing import Order, make_pdf
from zcampaign.sheets.catalogue import sheets_for
from zcampaign_ui.desktop.frame.workspace import SCREENS

# What is bought, what is met in the finale, and the ending that the story's rules then give with one clue.
PLAYS = {
    "batch-nine": ("Ram the gate", ("fans", "vat", "out"), "The forty-third day"),
    "last-ferry": ("Tow the mussel barge", ("boom",), "One child, one tortoise"),
    "open-all-year": ("Fire the ditch", ("keep", "gate", "posts"), "First frost"),
}


def answer_questions(player):
    """Whatever comes up is answered as it is offered, or put off."""
    while player.question:
        player.keys("1" if hasattr(player.question, "options") else "Esc")


def play_a_game(player, *objectives):
    player.press("Table", "Start the game")
    if objectives:
        player.press("Objectives", *(f"Tick: {text}" for text in objectives), "Close")
    player.press("End game")
    answer_questions(player)
    player.press("Road")


@pytest.mark.parametrize("id", PLAYS)
def test_a_story_from_new_to_its_ending(launch, tmp_path, id):
    story, (advantage, met, ending) = shipped_story(id), PLAYS[id]
    player = launch()
    player.press("New campaign", story.about.name)
    player.fill("Name", "Autumn")
    player.fill("Folder", str(tmp_path))
    player.fill("Days", 6)
    player.press("Start the season", "Gangs", "Roll a gang*")
    answer_questions(player)
    player.run(set_stock, 1, {"food": 99, "fuel": 60})
    read = player.window.client.read
    player.press("Road")
    chapters = dict(zip((1, 2, 3, 5), story.chapters, strict=True))
    for day in range(1, 6):
        assert day not in chapters or chapters[day].text.split("\n")[0] in player.text()
        play_a_game(player, *([story.clues[0].scenario.objectives[0].text] if day == 2 else []))
        if day < 5:
            stop = next(card for card in read(next_stops) if card.is_story == (day == 1))
            player.press(f"Go here: {stop.name}")
        player.press(f"Start day {day + 1}")
        answer_questions(player)
    assert "1 / 5" in player.text() and story.clues[0].name in player.text()

    player.press("Prepare for the finale")
    player.click(next(each for each in player.all(QAbstractButton) if each.accessibleName().endswith(f": {advantage}")))
    assert "Ready" in player.text()
    play_a_game(player, *(f"{goal.name}*" for goal in story.finale.objectives if goal.id in met))
    assert ending not in player.text()
    player.press("Tell the ending")
    assert ending in player.text() and read(ending_view).epilogues[0].text in player.text()
    player.press("Show the map", "The ending")
    assert "Next season…" in player.text()
    player.keys("Ctrl+Z")
    assert ending not in player.text() and "Tell the ending" in player.text()


def test_a_running_campaign_starts_a_clubs_own_story_and_switches_its_parts(convoy, launch, file_dialog, tmp_path):
    player = launch(convoy.path)
    file_dialog(path := tmp_path / "light.toml")
    path.write_text(EXAMPLE.replace('"Tower" }]', '"Towel" }]', 1), "utf-8")
    player.menu_bar("Campaign", "Start a season…")
    player.press("A story file…")
    assert "light.toml: clues 1" in player.text() and "Towel" in player.text()
    path.write_text(EXAMPLE, "utf-8")
    player.press("A story file…", "Wounds", "Start the season")
    assert "Every nine seconds" in player.text()
    player.menu_bar("Campaign", "Season", "Advancement")
    assert convoy.read(season_of).parts == ("road",)


def test_the_tv_reads_out_a_clue_as_it_is_found(club, launch):
    season = Telling(club, "batch-nine", gangs=1, people=1)
    season.drive(to_clue=True)
    season.run(start_game, 4)
    tv = watch(player := launch(club.path))
    player.run(tick_objective, season.gangs[0], "pass")
    assert "Driver of the Month" in " ".join(showing(tv))


def letters(text):
    """Wrapping, quoting and escaping change everything else."""
    return "".join(filter(str.isalpha, text.replace("\\n", ""))).lower()


def test_unfound_clues_and_untold_text_are_nowhere(club, launch, tmp_path):
    story, season = shipped_story("batch-nine"), Telling(club, "batch-nine", gangs=1)
    season.drive(to_clue=True)
    season.on_paper()
    season.tick(season.gangs[0])
    season.drive(to_clue=True)  # and this one is fumbled
    season.drive()
    player = launch(club.path)
    service, shown = player.window.client.service, []

    def look():
        shown.extend([player.text(), *(each.toolTip() for each in player.all(QWidget))])

    for screen in (*SCREENS, "Road"):
        player.press(screen)
        look()
    player.press("The story so far")
    look()
    places = {"window": " ".join(shown), "journal": repr(service.read(lines))}
    places["undo"] = " ".join(service.read(lambda state: state.session.scalars(select(Action.label)).all()))
    pdf = pypdfium2.PdfDocument(make_pdf(service, Order(tuple(sheets_for(player.window.client.rules)))).data)
    places["sheets"] = " ".join(page.get_textpage().get_text_range() for page in pdf)
    pdf.close()
    save_export(service, export := tmp_path / "all.json")
    places["export"] = export.read_text("utf-8")

    found, *unfound = story.clues
    secrets = [text for each in (*unfound, *story.endings) for text in (each.name, each.text[:40])]
    secrets += [story.acts[2].text[:40], story.finale.scenario.brief[:40], story.finale.objectives[-1].name]
    secrets += [each.pitch for each in story.clues[3:]] + [each.name for each in story.advantages]
    for place, text in places.items():
        assert not [secret for secret in secrets if letters(secret) in letters(text)], place
    assert all(letters(found.text) in letters(places[each]) for each in ("window", "journal", "export"))
