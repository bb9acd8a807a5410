"""Making noise, silence at the end of a turn, and setting a sound track by hand."""

from zcampaign import limits
from zcampaign.campaign.models import Noise, Track
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.table import events, explosives, sound_track, spawns, taking_part
from zcampaign.play.table.sides import side_name


def why_no_setting(state: State, track_id: int) -> str:
    track = state.get(Track, track_id)
    at_table = track.game_id == state.table().id and not track.left
    return "" if at_table else f"{side_name(state, track)} are not at the table."


def why_no_noise(state: State, track_id: int, noise: str) -> str:
    if noise not in state.rules.pack.noises:
        return f"The rules have no noise called “{noise}”."
    return why_no_setting(state, track_id) or taking_part.why_not_yet(state, state.get(Track, track_id))


@rule("make_noise", why_not=why_no_noise)
def make_noise(play: Play, track_id: int, noise: str, times: int = 1) -> str:
    kind, track = play.rules.pack.noises[noise], play.get(Track, track_id)
    limits.check_number(times, "A volley", limits.SOUND, 1)
    taking_part.mark_acted(play, track)
    name = kind.name if times == 1 else f"{kind.name} × {times}"
    blast = noise if times == 1 and explosives.kinds(play.rules, noise) else None
    return add_sound(play, track, kind.points * times, name, blast)


def add_sound(play: Play, track: Track, points: int, name: str, blast: str | None = None) -> str:
    """It never asks a question: with real dice, a spawn is left to be rolled. Returns a label for the undo step."""
    limits.check_number(points, "The sound made at once", limits.SOUND)
    game, was, new_spawns = play.table(), track.sound, 0
    if points:
        new_spawns = sound_track.add_noise(play.rules, game, track, points)
        entry = Noise(game_id=game.id, track_id=track.id, turn=game.turn, kind="noise", text=name, points=points)
        entry.blast = blast
        play.session.add(entry)
    play.record(events.NoiseMade(track.gang_id, track.id, name, points, was, track.sound, new_spawns))
    for _ in range(new_spawns):
        spawns.call_up(play, "sound", track)
    return f"{name}, {side_name(play, track)}"


def fall_silent(play: Play) -> None:
    game = play.table()
    play.read_game("tracks")
    silent = {track: track.sound for track in game.tracks if track.sound and not track.noisy and not track.left}
    sound_track.end_turn(play.rules, game)
    play.session.add(Noise(game_id=game.id, turn=game.turn, kind="end-turn"))
    if silent:
        falls = tuple(events.LevelChange(track.id, was, track.sound) for track, was in silent.items())
        play.record(events.FellSilent(None, falls))


def follow_new_rules(play: Play) -> None:
    if play.game_under_way and sound_track.fit_to_rules(play.rules, play.game_under_way):
        top = sound_track.highest_level(play.rules)
        play.remind(f"Spawns now come at {top + 1} sound. Any track past that stands at {top}: its next noise spawns.")


@rule("set_sound", why_not=why_no_setting)
def set_sound(play: Play, track_id: int, level: int) -> str:
    game, track = play.table(), play.get(Track, track_id)
    limits.check_number(level, "Sound", sound_track.highest_level(play.rules))
    play.record(events.SoundSet(track.gang_id, track.id, track.sound, level))
    sound_track.set_level(play.rules, game, track, level)
    play.add(Noise(game_id=game.id, track_id=track.id, turn=game.turn, kind="set", points=level))
    return f"setting sound, {side_name(play, track)}"
