"""Renown, seats and towing through the window."""

from tests.season.renown.league import League, ended_season


def test_the_standings_the_ledger_and_the_organisers_adjustment(club, launch):
    league = League(club)
    league.night({league.a: "ab", league.b: "a"})
    player = launch(club.path)
    assert "1st of 3, 5 renown" in player.text()
    player.press("Convoy", "Renown", "Ledger of Crows")
    assert player.cells("Ledger") == [["Day 1", "Kept up with the convoy", "+2"], ["Day 1", "Played", "+1"]]
    player.press("Adjust…")
    player.fill("Points", 3)
    player.fill("Reason", "Painted the terrain")
    player.press("Enter")
    assert player.cells("Ledger")[0] == ["Day 1", "The organiser · Painted the terrain", "+3"]
    player.press("Gangs")
    assert "2nd of 3, 5 renown" in player.text()


def test_choosing_who_sits_out_and_getting_a_tow_at_upkeep(club, launch):
    league = League(club)
    for number in range(10):
        club.member(league.b, f"Bee {number}")
    league.pay(league.a, fuel=9)
    league.pay(league.b, fuel=0)
    player = launch(club.path)
    player.press("Upkeep")
    assert "10 seats for 11" in player.text() and "sitting out: Bee 9" in player.text()
    player.press("Who sits out…, Bees", "Bee 9*", "Bee 3*")
    player.keys("Return")
    assert "sitting out: Bee 3" in player.text() and "on foot" in player.text()
    with player.within(2):
        player.menu("Get a tow, Bees", "Ants: 2 fuel of 6, +2 renown")
    assert league.renown == [2, 0, 0] and "on foot" not in player.text()


def test_the_winner_an_overruled_award_and_the_next_season(club, launch):
    ended_season(club)
    player = launch(club.path)
    player.press("Road")
    assert (
        "Bees win the season" in player.text() and "Put down 7 zombies in 1 game. The runner-up had 4." in player.text()
    )
    player.press("Overrule The Reaper")
    player.fill("It goes to", "Cy, Crows")
    player.fill("Why", "Did it with a spoon")
    player.press("Save")
    before = club.path.read_bytes()
    player.press("Next season…")
    player.fill("Veteran of Crows", "Nobody")
    player.press("Start the season")
    assert player.window.client.service.path.name == "Route 66, season 2.zcampaign" and club.path.read_bytes() == before
    player.press("Convoy", "Renown")
    assert "The Reaper: Cy of Crows. Did it with a spoon" in player.text()
