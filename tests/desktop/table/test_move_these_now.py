"""The list of the enemy, on Table and the TV."""

from itertools import combinations

from PySide6.QtWidgets import QListView

from tests.desktop.player import settle
from tests.desktop.table.test_big_tables import full_tv, seat
from tests.desktop.test_fit import place
from tests.play.table.locals_game import start_with
from zcampaign import limits
from zcampaign.engine.events import happened
from zcampaign.play.gangs import founding
from zcampaign.play.table import game, spawns
from zcampaign.play.table.zombie_packs import listing, regrouping
from zcampaign.play.table.zombie_packs.events import ZombiesPutDown
from zcampaign.reports.table.game import spawn_view
from zcampaign_ui.desktop.table.enemy.move_list import MoveList
from zcampaign_ui.desktop.table.enemy.rows import LineRow, PackRow

OPPOSITE = {2: 8, 3: 9, 4: 10, 5: 11, 6: 12, 7: 1, 8: 2, 9: 3, 10: 4, 11: 5, 12: 6, 1: 7}
# For each turn: the scatter dice in the order of the letters, the two taps that the table then calls for, and the kill.
TURNS = [
    ("2H4H67", [("Seen someone", "B"), ("Off the table: reverse", "C")], "F"),
    ("H H85H", [("Heard someone", "D"), ("Off the table: reverse", "A")], "E"),
    ("H 9 H3", [("Seen someone", "D"), ("Lost them", "B")], "A"),
    ("H5H 7H", [("Off the table: reverse", "B"), ("Heard someone", "F")], "D"),
    ("4HH2H ", [("Lost them", "F"), ("Seen someone", "A")], "C"),
    (" HH6H8", [("Off the table: reverse", "E"), ("Lost them", "A")], "B"),
]


class Referee:
    """Moves the packs as the published rules say, with a pencil."""

    def __init__(self):
        self.counts, self.headings, self.chasing, self.says = {}, {}, {}, {}

    def wander_in(self, letter, count, edge):
        self.counts[letter], self.headings[letter] = count, OPPOSITE[edge]
        self.chasing.pop(letter, None)
        self.says[letter] = "new: moves when the turn ends"

    def scatter(self, letter, face):
        assert letter not in self.chasing
        if face != "H":
            self.headings[letter] = int(face)
        self.says[letter] = f"{'Hit: keeps on' if face == 'H' else 'wanders'} to {self.headings[letter]} o’clock"

    def tap(self, what, letter):
        if what == "Off the table: reverse":
            self.headings[letter] = OPPOSITE[self.headings[letter]]
            self.says[letter] = f"turns about, to {self.headings[letter]} o’clock"
        elif what == "Lost them":
            del self.chasing[letter]
            self.says[letter] = "lost them: wanders when the turn ends"
        else:
            seen = what == "Seen someone"
            self.chasing[letter] = seen
            self.says[letter] = "has seen someone: straight at them" if seen else "has heard someone: to the sound"

    def list(self):
        return {letter: (self.counts[letter], self.says[letter]) for letter in self.counts}


def shown(viewer):
    return {row.pack.letter: (row.pack.count, row.pack.doing) for row in viewer.all(PackRow)}


def test_six_turns_with_four_gangs_six_packs_and_locals_cost_three_clicks_a_turn(convoy, launch):
    for name in ("Crows", "Odd Socks"):
        convoy.member(convoy.gang(name), "Cal")
    start_with(convoy)
    convoy.run(founding.set_dice, False)
    referee = Referee()
    for at, (letter, edge) in enumerate(zip("ABCDEF", range(2, 8), strict=True)):
        convoy.run(game.end_turn, answers=[1, 2 + at % 3, edge])
        referee.wander_in(letter, 2 + at % 3, edge)
    while spawn := convoy.read(spawn_view):
        convoy.run(spawns.place_spawn, spawn.id)
    convoy.run(game.set_turn, 1)
    player = launch(convoy.path)
    player.press("Dice: app rolls")
    player.menu("Who rolls", "Real dice for the packs too")
    tv, killed = full_tv(player), 0

    for turn, (faces, taps, wiped_out) in enumerate(TURNS, 1):
        player.press("End turn")
        for letter, face in zip("ABCDEF", faces, strict=True):
            if face != " ":
                assert player.question.why.startswith(f"Pack {letter}, ")
                player.keys(face)
                referee.scatter(letter, face)
        player.keys("1", "3", str(turn + 1))  # nothing spawned, so a pack wanders in: a D4 of zombies, at that edge
        assert shown(player) == shown(tv) == referee.list()
        assert all(viewer.all(LineRow)[0].line.text.endswith("Hold Farmhouse (1).") for viewer in (player, tv))

        with player.within(2):
            player.press(f"Pack {wiped_out}: *", f"Walt: {referee.counts[wiped_out]} down")
        killed += referee.counts[wiped_out]
        with player.within(3):
            player.press("Placed", *(f"{what}, pack {letter}" for what, letter in taps))
        referee.wander_in(wiped_out, 3, turn + 1)
        for tap in taps:
            referee.tap(*tap)
        assert shown(player) == referee.list()

    assert "Turn 7" in player.text()
    kills = [each.event for each in convoy.read(happened, ZombiesPutDown)]
    assert (sum(kill.count for kill in kills), {convoy.card(kill.member_id).name for kill in kills}) == (
        killed,
        {"Walt"},
    )


def test_packs_are_run_from_the_keyboard(night):
    assert not night.all(MoveList)
    night.keys("Shift+A", "9", "Return", "Shift+D", "Right")
    night.keys("Return")
    night.keys("Shift+D", "2", "Down", "Return")
    assert "Tomás puts down 1 zombie of pack A" in night.text()
    night.keys("Shift+D")
    night.press("Split…")
    night.keys("2", "Return", "Shift+Down", "Shift+H", "Shift+E")
    assert shown(night) == {"A": (4, "new: moves when the turn ends"), "B": (2, "has seen someone: straight at them")}
    night.keys("Shift+H")
    assert "seeing beats hearing" in night.text()
    night.keys("Shift+E", "Shift+D")
    night.menu("More for this pack", "Roll its die now")
    hour = night.all(PackRow)[1].pack.hour
    night.keys("Shift+R")
    assert shown(night)["B"] == (2, f"turns about, to {OPPOSITE[hour]} o’clock")
    night.keys("Shift+D")
    night.menu("Merge into", "Pack A (4)")
    night.keys("Shift+D")
    night.menu("More for this pack", "Wipe out")
    assert not night.all(MoveList)
    night.keys("Ctrl+Z")
    assert shown(night)["A"][0] == 6


def test_a_full_list_fits_the_smallest_window_and_the_log_is_one_key_away(club, launch):
    def fill_the_list(play):
        for _ in range(limits.ZOMBIE_PACKS - 1):
            listing.new_pack(play, 12)
        return "a horde"

    seat(club, 8, 12)
    club.run(fill_the_list)
    club.run(regrouping.add_zombie_pack, 3)
    player = launch(club.path)
    for viewer, height in ((player, 650), (full_tv(player), 720)):
        card, rows = place(viewer.all(MoveList)[0]), list(map(place, viewer.all(PackRow)))
        assert (len(rows), viewer.window.height()) == (26, height) and viewer.window.rect().contains(card)
        assert all(map(card.contains, rows)) and not any(one.intersects(other) for one, other in combinations(rows, 2))
    player.keys("Shift+T")
    assert player.find("Latest", QListView).model().rowCount() > 3 and not player.all(PackRow)
    player.keys("Ctrl+Return")
    settle()
    assert len(player.all(PackRow)) == 26
