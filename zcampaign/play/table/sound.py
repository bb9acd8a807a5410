"""Sound tracks: noise, silence, and the spawns that noise brings."""

from zcampaign import limits
from zcampaign.campaign.models import Noise, Track
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.table import events, spawns, taking_part
from zcampaign.play.table.wording import side_name
from zcampaign.rulebook.rules import Rules


def after_noise(rules: Rules, level: int, points: int) -> tuple[int, int]:
    """The new level, and the number of spawns."""
    packs, left = divmod(level + points, rules.numbers.spawn_at)
    return (0, 1) if packs and rules.switched_on("track-returns-to-zero") else (left, packs)


def after_silence(rules: Rules, level: int) -> int:
    return max(0, level - rules.numbers.silence)


def sharing(state: State, track: Track, rules: Rules | None = None) -> list[Track]:
    """The tracks that move as one with this, now or under earlier rules. Hostile locals always have their own."""
    if state.game and track.gang and (rules or state.rules).switched_on("shared-track"):
        return [each for each in state.game.tracks if each.gang]
    return [track]


def share_level(play: Play) -> None:
    """Brings tracks that have just come to be shared up to the loudest of them."""
    for track in play.game_under_way.tracks if play.game_under_way else []:
        group = sharing(play, track)
        track.sound, track.noisy = max(each.sound for each in group), any(each.noisy for each in group)


def track_in_play(play: Play, track_id: int) -> Track:
    track = play.get(Track, track_id)
    if track.game_id != play.table().id or track.left:
        raise Refusal(f"{side_name(play, track)} are not at the table.")
    return track


@rule("make_noise")
def make_noise(play: Play, track_id: int, noise: str, times: int = 1) -> str:
    if noise not in play.rules.pack.noises:
        raise Refusal(f"The rules have no noise called “{noise}”.")
    kind = play.rules.pack.noises[noise]
    limits.check_number(times, "A volley", limits.SOUND, 1)
    text = kind.name if times == 1 else f"{kind.name} × {times}"
    taking_part.act(play, track := track_in_play(play, track_id))
    return add_sound(play, track, kind.points * times, text)


def add_sound(play: Play, track: Track, points: int, text: str) -> str:
    """Never asks: with real dice the spawn is left owing."""
    name = side_name(play, track)
    limits.check_number(points, "The sound made at once", limits.SOUND)
    if not points:
        play.record(events.NoiseMade(track.gang_id, track.id, text, 0, track.sound, track.sound, 0))
        return f"{text}, {name}"
    was = track.sound
    level, packs = after_noise(play.rules, was, points)
    for each in sharing(play, track):
        each.sound, each.noisy = level, True
    game = play.table()
    play.session.add(Noise(game_id=game.id, track_id=track.id, turn=game.turn, kind="noise", text=text, points=points))
    play.record(events.NoiseMade(track.gang_id, track.id, text, points, was, level, packs))
    for _ in range(packs):
        spawns.call_up(play, "sound", track)
    return f"{text}, {name}"


def fall_silent(play: Play) -> None:
    game = play.table()
    falls = []
    for track in game.tracks:
        if not track.noisy and track.sound:
            was, track.sound = track.sound, after_silence(play.rules, track.sound)
            falls += [] if track.left else [events.LevelChange(track.id, was, track.sound)]
        track.noisy = False
    play.session.add(Noise(game_id=game.id, turn=game.turn, kind="end-turn"))
    if falls:
        play.record(events.FellSilent(None, tuple(falls)))


@rule("set_sound")
def set_sound(play: Play, track_id: int, level: int) -> str:
    track = track_in_play(play, track_id)
    name = side_name(play, track)
    limits.check_number(level, "Sound", play.rules.numbers.spawn_at - 1)
    play.record(events.SoundSet(track.gang_id, track.id, track.sound, level))
    for each in sharing(play, track):
        each.sound = level
    play.add(Noise(game_id=track.game_id, track_id=track.id, turn=play.table().turn, kind="set", points=level))
    return f"setting sound, {name}"
