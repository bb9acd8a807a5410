from tests.play.table.locals_game import start_with
from zcampaign.engine.events import happened
from zcampaign.play.table.locals.events import LocalPutDown


def test_the_locals_are_parleyed_with_traded_with_shot_and_handed_to_a_guest(convoy, launch):
    start_with(convoy)
    player = launch(convoy.path)
    player.press("Table")
    player.keys("Ctrl+L")
    assert "Warn any ganger within 20 cm. Hold Farmhouse (1)." in player.text()

    player.press("Parley · 67%")  # Amara is a Charismatic Leader, so a 3 is enough
    assert "our figures" in player.question.detail
    player.press("Amara")
    assert [option.detail[:3] for option in player.question.options[:2]] == ["67%", "83%"]
    player.press("2 food")
    player.roll(2)
    player.find("Friendly towards Bin Men")
    player.press("Give 2 food, get 3 fuel")
    assert [convoy.stores(convoy.bin_men)[id] for id in ("food", "fuel")] == [4, 9]

    with player.within(2):
        player.menu("Down: Ma Hollins (shotgun)", "Night Shift", "By Tomás")
    (down,) = convoy.read(happened, LocalPutDown)
    assert convoy.card(down.event.member_id).name == "Tomás"
    assert "Shoot Night Shift on sight." in player.text()
    player.menu("Angry towards Night Shift", "Wary")
    assert "Shoot Night Shift on sight." not in player.text()
    player.keys("Ctrl+Z")

    with player.within(2):  # from the list, and crediting nobody
        player.menu("Farmers · 3 of 4 · angry: Shoot Night Shift on sight.*", "One goes down", "By zombies, or nobody")
    player.find("Farmers · 2 of 4 · angry: Run for the nearest table edge, and leave.")
    player.keys("Ctrl+Z")

    player.menu("Run by", "A guest…")
    player.fill("Guest’s name", "Sam")
    player.press("Hand over")
    assert "Run by Sam." in player.text() and "on sight" not in player.text()
