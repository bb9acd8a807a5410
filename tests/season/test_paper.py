"""The season's sheets."""

from click.testing import CliRunner

from tests.season.trip import play_the_game, run, set_out
from tests.sheets.paper import Paper, coloured_pages, printed
from zcampaign.play.wrap_up import casualties
from zcampaign.season.reports import road
from zcampaign.season.road.voting import choose_stop
from zcampaign.season.starting import switch_season_part
from zcampaign.sheets.choices import print_choices
from zcampaign.sheets.order import CLUB_PACK
from zcampaign_ui.cli.print_and_export import print_sheets


def test_the_map_and_the_stop_show_what_is_known_and_nothing_else(club):
    set_out(club, 16, day=3)
    run(club, casualties.record_outcome, 1, casualties.Outcome("dead"))
    here = club.read(road.todays_stop)
    paper = printed(club.file, "road", "stop", paper="letter")
    assert paper.faults() == [] and len(paper.pages) == 2 and not any(coloured_pages(paper))
    assert not paper.pages[0].images and f"Day 3: {here.name} · Priya died here" in paper.texts[0]
    objectives = club.read(road.stop_outline, 3, here.lane).objectives
    assert objectives and all(paper.holds(each.text) for each in objectives) and paper.holds(here.threat_text)

    play_the_game(club)
    assert not any(paper.holds(card.name) for card in club.read(road.next_stops))


def test_the_club_pack_is_for_the_stop_that_was_chosen(club, tmp_path):
    set_out(club)
    play_the_game(club)
    *others, chosen = cards = club.read(road.next_stops)
    undecided = printed(club.file, "stop", next_night=True)
    assert [text.count("if the convoy goes here") for text in undecided.texts] == [1] * len(cards)

    run(club, choose_stop, 2, chosen.lane)
    out = tmp_path / "pack.pdf"
    assert CliRunner().invoke(print_sheets, [str(club.path), "-o", str(out), "--gang", "Bin Men"]).exit_code == 0
    *_, rules, form, map, stop = Paper(out.read_bytes()).texts
    assert all("Day 2" in text for text in (rules, form, map, stop))
    assert stop.startswith(chosen.name) and all(card.name in map for card in others)
    assert "the app’s own" in rules and all(word in rules for word in ("Retail park", "Bad knee", "Seats", "Renown"))
    order = ["HAUL", "OBJECTIVES", "Kills", "WOUNDS", "gazette", "THE VOTE"]
    assert sorted(order, key=form.index) == order
    assert club.read(road.stop_outline, 2, chosen.lane).objectives[0].text in form


def test_a_gang_of_seven_has_a_form_of_one_page_and_parts_that_are_off_are_not_printed(club):
    set_out(club)
    for number in range(5):
        club.member(1, f"Ganger {number}")
    form = printed(club.file, "after-action", paper="letter", gang_ids=(1,))
    assert len(form.pages) == 1 and form.faults() == []

    run(club, switch_season_part, "road", False)
    assert club.read(print_choices).club_pack == CLUB_PACK
    paper = printed(club.file, "reference", "after-action", gang_ids=(1,))
    assert paper.faults() == [] and "Bad knee" in paper.text
    assert not any(word in paper.text for word in ("Retail park", "Renown", "THE VOTE"))
