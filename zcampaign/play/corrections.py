"""Putting an older noise right without undoing what followed."""

from typing import NamedTuple

from sqlalchemy import select

from zcampaign import words
from zcampaign.campaign.models import Noise, Track
from zcampaign.dice.questions import Option
from zcampaign.errors import Refusal
from zcampaign.play import sound, spawns
from zcampaign.play.acting import Play, rule

_OFFERED = 24


class Reading(NamedTuple):
    level: int
    noisy: bool
    packs: int


@rule
def put_noise_right(play: Play) -> str:
    """Both tracks are worked out again from the start of the game, silences included."""
    game = play.table()
    history = list(play.session.scalars(select(Noise).where(Noise.game_id == game.id).order_by(Noise.id)))
    noise = _choose_noise(play, history)
    wrong = play.get(Track, noise.track_id or 0)
    others = [track for track in game.tracks if track is not wrong and not track.left]
    options: list[tuple[Track | None, Option]] = [
        *((track, Option(str(track.id), spawns.side_name(play, track))) for track in others),
        (None, Option("nobody", "Nobody", "it never happened")),
    ]
    right = play.ask.choose(f"Whose was the {noise.text}?", options, always=True)

    tracks = [wrong, right] if right else [wrong]
    before = [_replay(play, history, track) for track in tracks]
    if right:
        noise.track_id = right.id
    else:
        history.remove(noise)
        play.session.delete(noise)
    after = [_replay(play, history, track) for track in tracks]

    changes = [f"{spawns.side_name(play, t)} {t.sound} → {now.level}" for t, now in zip(tracks, after, strict=True)]
    for track, now in zip(tracks, after, strict=True):
        for each in sound.sharing(play, track):
            each.sound, each.noisy = now.level, now.noisy
    whose = f"belonged to {spawns.side_name(play, right)}" if right else "never happened"
    play.note(f"Put right: the {noise.text} of turn {noise.turn} {whose}; {words.listed(changes)}", wrong.gang)
    _square_spawns(play, wrong, before[0].packs - after[0].packs, right, after[-1].packs - before[-1].packs)
    return f"putting the {noise.text} right"


def _choose_noise(play: Play, history: list[Noise]) -> Noise:
    noises = [noise for noise in reversed(history) if noise.kind == "noise"][:_OFFERED]
    if not noises:
        raise Refusal("No noise has been made in this game.")
    options = []
    for noise in noises:
        side = spawns.side_name(play, play.get(Track, noise.track_id or 0))
        options.append((noise, Option(str(noise.id), words.capital(noise.text), f"{side}, turn {noise.turn}")))
    return play.ask.choose("Which noise was wrong?", options, "The newest is first.", always=True)


def _replay(play: Play, history: list[Noise], track: Track) -> Reading:
    group = [each.id for each in sound.sharing(play, track)]
    level, noisy, packs = 0, False, 0
    for event in history:
        if event.kind == "end-turn":
            level, noisy = level if noisy else sound.after_silence(play.rules, level), False
        elif event.track_id is None:
            noisy = False  # the turn was set by hand
        elif event.track_id in group and event.kind == "set":
            level = event.points
        elif event.track_id in group:
            level, more = sound.after_noise(play.rules, level, event.points)
            noisy, packs = True, packs + more
    return Reading(level, noisy, packs)


def _square_spawns(play: Play, wrong: Track, too_many: int, right: Track | None, too_few: int) -> None:
    """A pack that should not have come passes to the right side if that is owed one, or else is withdrawn."""
    too_few = max(0, too_few) if right else 0
    waiting = [s for s in spawns.unplaced(play, play.table()) if s.cause == "sound" and s.track_id == wrong.id]
    for _ in range(too_many):
        if waiting and right and too_few:
            waiting.pop().track_id = right.id
        elif waiting:
            play.session.delete(waiting.pop())
            play.note("The spawn that it brought is withdrawn", wrong.gang)
        else:
            remedy = f"move it to {spawns.side_name(play, right)}" if right and too_few else "take it off the table"
            play.remind(
                f"That noise brought a pack that is already placed: {remedy}, or agree that it stays", wrong.gang
            )
        too_few = max(0, too_few - 1)
    # Less noise can mean more spawns: a turn that is now silent changes when the track fills.
    for track, packs in ((right, too_few), (wrong, -too_many)):
        for _ in range(packs):
            spawns.call_up(play, "sound", track)
