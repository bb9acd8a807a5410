"""Putting an older noise right without undoing what followed."""

from collections import Counter
from itertools import zip_longest
from typing import NamedTuple

from sqlalchemy import select

from zcampaign import words
from zcampaign.campaign import attachments
from zcampaign.campaign.models import Game, Noise, Track
from zcampaign.campaign.state import State
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.engine.events import happened
from zcampaign.play.table import events, sound_track, spawns, taking_part
from zcampaign.play.table.gangers.events import DoorHeld, DoorOpened, LootPassed, StealthRolled
from zcampaign.play.table.sides import side_name
from zcampaign.play.wrap_up.events import GotUp, MemberLost, WentDown

_NOISES_OFFERED = 24
# What a gang can do at the table other than make noise.
_ACTS = (
    events.BuildingEntered,
    events.BuildingSearched,
    events.BuildingSecured,
    events.HotWired,
    events.ItemUsed,
    events.LootPickedUp,
    events.VehicleStripped,
    events.LootDropped,
    DoorHeld,
    DoorOpened,
    LootPassed,
    StealthRolled,
    GotUp,
    MemberLost,
    WentDown,
)


class Replayed(NamedTuple):
    tracks: dict[int, Track]  # scratch copies, by id
    spawns: Counter[int]  # by the id of the track whose noise brought them


def why_no_correction(state: State) -> str:
    noise = select(Noise.id).filter_by(game_id=state.table().id, kind="noise").limit(1)
    return "" if state.session.scalar(noise) else "No noise has been made in this game."


@rule("put_noise_right", why_not=why_no_correction)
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
    if not _has_still_acted(play, wrong, history):
        taking_part.unmark_acted(play, wrong)

    changes = {track: events.LevelChange(track.id, track.sound, after.tracks[track.id].sound) for track in game.tracks}
    for track in game.tracks:
        was, now = before.tracks[track.id], after.tracks[track.id]
        if (was.sound, was.noisy) != (now.sound, now.noisy):
            track.sound, track.noisy = now.sound, now.noisy
    moved_to = changes[right] if right else None
    play.record(events.NoisePutRight(wrong.gang_id, noise.text, noise.points, noise.turn, changes[wrong], moved_to))
    _put_spawns_right(play, before.spawns - after.spawns, after.spawns - before.spawns)
    return f"fixing the {noise.text}"


def _choose_noise(play: Play, history: list[Noise]) -> Noise:
    noises = [noise for noise in reversed(history) if noise.kind == "noise"][:_NOISES_OFFERED]
    tracks = {track.id: track for track in play.table().tracks}
    options = []
    for noise in noises:
        side = side_name(play, tracks[noise.track_id or 0])
        options.append((noise, Option(str(noise.id), words.capital(noise.text), f"{side}, turn {noise.turn}")))
    return play.ask.choose("which-noise", "Which noise was wrong?", options, "The newest is first.", always=True)


def _replay(state: State, history: list[Noise]) -> Replayed:
    """Plays the history on a scratch copy of the tracks, each entry under the house rules of its time."""
    tracks = {track.id: Track(gang_id=track.gang_id, sound=0, noisy=False) for track in state.table().tracks}
    game, brought = Game(tracks=list(tracks.values())), Counter[int]()
    # A "rules" entry names the rules that were in force until then.
    earlier = (entry.text.split() for entry in history if entry.kind == "rules")
    in_turn = iter([*(attachments.fetch_rules(state.session, *hashes) for hashes in earlier), state.rules])
    rules = next(in_turn)
    for entry in history:
        if entry.kind == "rules":
            rules = next(in_turn)
            sound_track.fit_to_rules(rules, game)
        elif entry.kind == "end-turn":
            sound_track.end_turn(rules, game)
        elif entry.track_id is None:  # the turn was set by hand
            sound_track.start_turn(game)
        elif entry.kind == "set":
            sound_track.set_level(rules, game, tracks[entry.track_id], entry.points)
        else:
            brought[entry.track_id] += sound_track.add_noise(rules, game, tracks[entry.track_id], entry.points)
    return Replayed(tracks, brought)


def _has_still_acted(state: State, track: Track, history: list[Noise]) -> bool:
    if any(entry.kind == "noise" and entry.track_id == track.id for entry in history):
        return True
    if not happened(state, events.GameStarted, first_day=state.day):
        return True  # the game was begun in format 1, which kept no events to tell by
    noises = happened(state, events.NoiseMade, first_day=state.day)
    acts = [*happened(state, *_ACTS, first_day=state.day), *(each for each in noises if not each.event.points)]
    return any(act.turn is not None and act.event.gang_id == track.gang_id for act in acts)


def _put_spawns_right(play: Play, too_many: Counter[int], too_few: Counter[int]) -> None:
    """A spawn that should not have come passes to a side that should have had one, or else is withdrawn."""
    waiting = [spawn for spawn in spawns.unplaced(play, play.table()) if spawn.cause == "sound"]
    tracks = {track.id: track for track in play.table().tracks}
    for wrong_id, right_id in zip_longest(too_many.elements(), too_few.elements()):
        wrong, right = tracks.get(wrong_id), tracks.get(right_id)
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
