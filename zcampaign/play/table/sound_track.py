"""How the sound tracks move. These functions change a game's tracks and nothing else.

The rules call them on the game under way. A correction calls them on a scratch copy, to replay the game's noise.
"""

from zcampaign.campaign.models import Game, Track
from zcampaign.rulebook.rules import Rules


def highest_level(rules: Rules) -> int:
    return rules.numbers.spawn_at - 1


def add_noise(rules: Rules, game: Game, track: Track, points: int) -> int:
    """Returns the number of spawns that it brings."""
    spawns, level = divmod(track.sound + points, rules.numbers.spawn_at)
    if spawns and rules.switched_on("track-returns-to-zero"):
        spawns, level = 1, 0
    for each in _sharing(rules, game, track):
        each.sound, each.noisy = level, True
    return spawns


def set_level(rules: Rules, game: Game, track: Track, level: int) -> None:
    for each in _sharing(rules, game, track):
        each.sound = level


def end_turn(rules: Rules, game: Game) -> None:
    """The tracks that had no noise in the turn fall."""
    for track in game.tracks:
        if not track.noisy:
            track.sound = max(0, track.sound - rules.numbers.silence)
    start_turn(game)


def start_turn(game: Game) -> None:
    for track in game.tracks:
        track.noisy = False


def fit_to_rules(rules: Rules, game: Game) -> bool:
    """For when the rules change or a gang joins. Returns whether any track had to be lowered.

    Shared tracks rise to the loudest of them. A track past the spawn level drops to just below it, and brings no spawn.
    """
    too_high = any(track.sound > highest_level(rules) for track in game.tracks)
    for track in game.tracks:
        group = _sharing(rules, game, track)
        track.sound = min(max(each.sound for each in group), highest_level(rules))
        track.noisy = any(each.noisy for each in group)
    return too_high


def _sharing(rules: Rules, game: Game, track: Track) -> list[Track]:
    """The tracks that move together with this one. Hostile locals always have their own."""
    if track.gang_id and rules.switched_on("shared-track"):
        return [each for each in game.tracks if each.gang_id]
    return [track]
