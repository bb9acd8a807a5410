"""Putting an older noise right without undoing what followed."""

from collections import Counter
from itertools import zip_longest
from typing import NamedTuple

from sqlalchemy import select

from zcampaign import words
from zcampaign.campaign import attachments
from zcampaign.campaign.models import Noise, Track
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.table import events, sound, spawns, taking_part
from zcampaign.play.table.wording import side_name

_OFFERED = 24


class Reading(NamedTuple):
    levels: dict[Track, int]
    noisy: dict[Track, bool]
    packs: Counter[Track]  # by whose noise filled the track


@rule("put_noise_right")
def put_noise_right(play: Play) -> str:
    """The tracks are worked out again from the start of the game, silences included."""
    game = play.table()
    history = list(play.session.scalars(select(Noise).where(Noise.game_id == game.id).order_by(Noise.id)))
    noise = _choose_noise(play, history)
    wrong = play.get(Track, noise.track_id or 0)
    others = [track for track in game.tracks if track is not wrong and not track.left]
    options: list[tuple[Track | None, Option]] = [
        *((track, Option(str(track.id), side_name(play, track))) for track in others),
        (None, Option("nobody", "Nobody", "it never happened")),
    ]
    right = play.ask.choose(f"whose-noise:{noise.id}", f"Whose was the {noise.text}?", options, always=True)

    before = _replay(play, history)
    if right:
        noise.track_id = right.id
        taking_part.mark_acted(play, right)
    else:
        history.remove(noise)
        play.session.delete(noise)
    after = _replay(play, history)

    changes = {track: events.LevelChange(track.id, track.sound, after.levels[track]) for track in game.tracks}
    for track in game.tracks:
        if (before.levels[track], before.noisy[track]) != (after.levels[track], after.noisy[track]):
            track.sound, track.noisy = after.levels[track], after.noisy[track]
    moved_to = changes[right] if right else None
    play.record(events.NoisePutRight(wrong.gang_id, noise.text, noise.points, noise.turn, changes[wrong], moved_to))
    _square_spawns(play, before.packs - after.packs, after.packs - before.packs)
    return f"putting the {noise.text} right"


def _choose_noise(play: Play, history: list[Noise]) -> Noise:
    noises = [noise for noise in reversed(history) if noise.kind == "noise"][:_OFFERED]
    if not noises:
        raise Refusal("No noise has been made in this game.")
    tracks = {track.id: track for track in play.table().tracks}
    options = []
    for noise in noises:
        side = side_name(play, tracks[noise.track_id or 0])
        options.append((noise, Option(str(noise.id), words.capital(noise.text), f"{side}, turn {noise.turn}")))
    return play.ask.choose("which-noise", "Which noise was wrong?", options, "The newest is first.", always=True)


def _replay(play: Play, history: list[Noise]) -> Reading:
    """Each event is played under the house rules of its time."""
    tracks = {track.id: track for track in play.table().tracks}
    levels, noisy, packs = dict.fromkeys(tracks.values(), 0), dict.fromkeys(tracks.values(), False), Counter[Track]()
    now = f"{play.campaign.pack} {play.campaign.house_rules}"
    kept = [*(event.text for event in history if event.kind == "rules"), now]
    eras = (attachments.fetch_rules(play.session, *hashes.split()) for hashes in kept)
    rules = next(eras)
    for event in history:
        if event.kind == "rules":
            rules = next(eras)
            for track in tracks.values():
                group = sound.sharing(play, track, rules)
                levels[track], noisy[track] = max(levels[each] for each in group), any(noisy[each] for each in group)
                levels[track] = min(levels[track], rules.numbers.spawn_at - 1)
        elif event.track_id is None:  # the turn ended, or was set by hand
            for track in tracks.values():
                if event.kind == "end-turn" and not noisy[track]:
                    levels[track] = sound.after_silence(rules, levels[track])
                noisy[track] = False
        else:
            track, level = tracks[event.track_id], event.points
            if event.kind == "noise":
                level, more = sound.after_noise(rules, levels[track], event.points)
                packs[track] += more
            for each in sound.sharing(play, track, rules):
                levels[each], noisy[each] = level, noisy[each] or event.kind == "noise"
    return Reading(levels, noisy, packs)


def _square_spawns(play: Play, too_many: Counter[Track], too_few: Counter[Track]) -> None:
    """A pack that should not have come passes to a side that is owed one, or else is withdrawn."""
    waiting = [spawn for spawn in spawns.unplaced(play, play.table()) if spawn.cause == "sound"]
    for wrong, right in zip_longest(too_many.elements(), too_few.elements()):
        if wrong is None:
            spawns.call_up(play, "sound", right)
        elif spawn := next((each for each in reversed(waiting) if each.track_id == wrong.id), None):
            waiting.remove(spawn)
            if right:
                spawn.track_id = right.id
                play.record(events.SpawnReassigned(right.gang_id, spawn.id, right.id))
            else:
                play.record(events.SpawnWithdrawn(wrong.gang_id, spawn.id, spawn.zombies or 0))
                play.session.delete(spawn)
        else:
            remedy = f"move it to {side_name(play, right)}" if right else "take it off the table"
            play.remind(
                f"That noise brought a pack that is already placed: {remedy}, or agree that it stays", wrong.gang
            )
