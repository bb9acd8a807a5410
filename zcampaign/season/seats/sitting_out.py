"""Who has no seat today. The app proposes, the player may change it, and it is fixed once the gang is in the game."""

from zcampaign import words
from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.engine.events import GangEvent
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities
from zcampaign.play.table.events import GameStarted
from zcampaign.play.table.sides import track_of
from zcampaign.play.upkeep import attendance, loadout
from zcampaign.play.wrap_up import paper_game
from zcampaign.season.record import season_with
from zcampaign.season.seats import counting
from zcampaign.season.seats.events import SatOut


def without_seats(state: State, gang: Gang) -> list[Member]:
    """The injured would not play anyway, so they take nobody's seat."""
    able = abilities.unhurt(state, gang)
    if len(able) <= counting.numbers(state.rules).on_foot or not attendance.is_playing(gang):
        return []
    short = len(able) - counting.seats_of(state, gang)
    if short <= 0 or not season_with(state, "road"):
        return []
    return sorted(able, key=lambda member: _claim_to_a_seat(state, member))[:short]


def _claim_to_a_seat(state: State, member: Member) -> tuple[int, ...]:
    """Weakest first: whoever sat out last, so that a player's choice stands; never a leader if another will do."""
    return (
        -member.sat_out_day,
        abilities.has_skill(state.rules, member, "leader"),
        not abilities.in_lesson(state, member),
        list(state.rules.pack.qualities).index(member.quality),
        len(member.skills),
        -member.id,
    )


def game_started(play: Play, event: GameStarted) -> None:
    for id in event.gang_ids:
        _fix(play, gang := play.gang(id), without_seats(play, gang))


def played_on_paper(play: Play, event: GangEvent) -> None:
    if not attendance.has_acted(play, gang := play.gang(event.gang_id)):
        _fix(play, gang, without_seats(play, gang))
        paper_game.name_party(play, gang)


def count_again(play: Play, event: GangEvent) -> None:
    """For a gang that comes to the table, or pays for its fuel, after the game has started."""
    gang = play.gang(event.gang_id)
    if play.game_under_way and (track := track_of(play, gang)) and not track.acted:
        play.session.flush()  # the members of a gang that has just been founded get their ids and defaults
        _fix(play, gang, without_seats(play, gang))


def _fix(play: Play, gang: Gang, sitting_out: list[Member]) -> None:
    before = [member for member in gang.members if member.sat_out_day == play.day]
    if set(before) == set(sitting_out):
        return
    for member in before:
        member.sat_out_day = 0
    for member in sitting_out:
        member.sat_out_day = play.day
    play.record(SatOut(gang.id, tuple(member.id for member in sitting_out)))


def why_no_choosing(state: State, gang_id: int) -> str:
    gang = state.gang(gang_id)
    if not season_with(state, "road"):
        return "Seats go with the season’s road, which is switched off."
    if not attendance.will_play(state, gang):
        return f"{gang.name} have no game ahead of them today."
    anyone = without_seats(state, gang) or abilities.sitting_out(state, gang)
    return "" if anyone else f"{gang.name} have a seat for everyone."


@rule("choose_who_sits_out", why_not=why_no_choosing)
def choose_who_sits_out(play: Play, gang_id: int) -> str:
    """Once the gang has acted, those who are down or carrying something stay in the game."""
    gang = play.gang(gang_id)
    proposed, able = without_seats(play, gang), abilities.unhurt(play, gang)
    if attendance.has_acted(play, gang):
        carrying = {find.member_id for find in play.table().loot}
        able = [member for member in able if not member.down and member.id not in carrying]
    loaded = {kit.member_id for kit in gang.kit if loadout.ammo_cost(play, kit) and kit.loaded_day == play.day}
    options = [(each, abilities.as_option(each, _describe(play, each, each.id in loaded))) for each in able]
    detail = f"{counting.seats_of(play, gang)} seats. Tick {len(proposed)}."
    chosen = play.ask.pick(f"sits-out:{gang.id}", f"{gang.name}: who sits this game out?", options, proposed, detail)
    if len(chosen) != (short := len([member for member in proposed if member in able])):
        raise Refusal(f"{gang.name} are {words.counted(short, 'seat')} short, so tick {short}, not {len(chosen)}.")
    _fix(play, gang, chosen)
    return f"seats, {gang.name}"


def _describe(state: State, member: Member, loaded: bool) -> str:
    traits = map(state.rules.name, (member.quality, *member.skills))
    return words.dotted(*traits, "gun already loaded" if loaded else "")
