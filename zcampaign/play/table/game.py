"""Setting up the table, and its turns."""

from zcampaign import limits
from zcampaign.campaign.models import Building, Game, Gang, Noise, Track
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.table import enemy, events, fixed_buildings, noises, sound_track, spawns, taking_part
from zcampaign.play.table.locals import turns as locals_turns
from zcampaign.play.upkeep import attendance

USUAL_BUILDINGS = 8


def why_no_game(state: State) -> str:
    if state.campaign.ended:
        return "The campaign has ended."
    if state.game:
        return f"Day {state.day} has had its game." if state.game.over else "A game is already under way."
    anyone = any(attendance.will_play(state, gang) for gang in state.gangs())
    return "" if anyone else "No gang is waiting to play today."


def why_not_under_way(state: State) -> str:
    """The check of a rule that needs only a game."""
    state.table()
    return ""


@rule("start_game", why_not=why_no_game)
def start_game(play: Play, buildings: int = USUAL_BUILDINGS, twelve: str = "") -> str:
    twelve = limits.check_name(twelve, "The name of the 12 o’clock edge", needed=False)
    game = Game(day=play.day, scenario_id=play.campaign.scenario_id, twelve=twelve, spent_vehicles=[], last_find={})
    play.game = play.add(game)
    limits.check_number(buildings, "The number of buildings", limits.BUILDINGS)
    buildings = max(buildings, len(play.scenario.buildings) if play.scenario else 0)
    for _ in range(buildings):
        new_building(game)
    if play.scenario:
        play.scenario.played_day = play.day
        fixed_buildings.lay_out(game, play.scenario)
    players = [gang for gang in play.gangs() if attendance.will_play(play, gang)]
    game.tracks += [Track(gang=gang) for gang in players]
    seat_locals(play)
    play.milestone = True
    play.record(events.GameStarted(None, game.title, game.scenario_id, tuple(gang.id for gang in players), buildings))
    return f"start of the game of day {play.day}"


def next_building_number(game: Game) -> int:
    return limits.check_number(len(game.buildings) + 1, "The number of buildings", limits.BUILDINGS)


def new_building(game: Game) -> Building:
    game.buildings.append(Building(number=next_building_number(game), entered_by=[], searched_by=[]))
    return game.buildings[-1]


def seat(play: Play, gang: Gang) -> None:
    """A late arrival gets a track in the game under way."""
    game = play.game_under_way
    if not game or gang.attendance != "playing":
        return
    track = next((track for track in game.tracks if track.gang_id == gang.id), None)
    if track and not track.left:
        return
    if track is None:
        game.tracks.append(track := Track(gang=gang, gang_id=gang.id, sound=0, noisy=False))
    track.left, gang.played_day = False, 0  # their wrap-up is open again, until they next leave
    sound_track.fit_to_rules(play.rules, game)
    play.record(events.CameToTable(gang.id))


def why_no_letting_in(state: State, gang_id: int) -> str:
    gang = state.gang(gang_id)
    waiting = attendance.why_waiting(state, taking_part.track_at_table(state, gang))
    return "" if waiting else f"{gang.name} are not waiting to arrive."


@rule("let_in", why_not=why_no_letting_in)
def let_in(play: Play, gang_id: int) -> str:
    """The organiser lets a late gang start before its turn."""
    gang = play.gang(gang_id)
    taking_part.track_at_table(play, gang).let_in = True
    play.record(events.LetIn(gang.id))
    return f"letting {gang.name} in"


def seat_locals(play: Play) -> None:
    """A scenario's hostile locals get a track of their own, if they have none yet."""
    game = play.game_under_way
    if game and play.scenario and play.scenario.locals and all(track.gang for track in game.tracks):
        game.tracks.append(Track())


def why_no_end_of_turn(state: State, turn: int | None = None) -> str:
    now = state.table().turn
    if turn not in (None, now):
        return f"It is turn {now}, not turn {turn}."
    limits.check_number(now + 1, "The turn", limits.TURNS, 1)
    return ""


@rule("end_turn", why_not=why_no_end_of_turn)
def end_turn(play: Play, turn: int | None = None) -> str:
    """Name the turn, so that two people who both end it do not skip the next."""
    game = play.table()
    ended = game.turn
    noises.fall_silent(play)
    enemy.move(play)
    if not spawns.spawned_this_turn(play, game):
        spawns.call_up(play, "wandering", None)
    play.record(events.TurnEnded(None, ended))
    game.turn += 1
    locals_turns.begin_turn(play)
    game.last_find = {}
    return f"end of turn {ended}"


@rule("set_turn", why_not=why_not_under_way)
def set_turn(play: Play, turn: int) -> str:
    """After turns played on paper: the turn starts afresh, and no silence or wandering zombie pack is worked out."""
    game = play.table()
    was, game.turn = game.turn, limits.check_number(turn, "The turn", limits.TURNS, 1)
    sound_track.start_turn(game)
    play.add(Noise(game_id=game.id, turn=turn, kind="set"))
    play.record(events.TurnSet(None, was, turn))
    return "setting the turn"
