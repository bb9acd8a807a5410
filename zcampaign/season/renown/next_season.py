"""What passes from a season that has ended to the next one's file. The old campaign is only read."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import structs

from zcampaign import limits, words
from zcampaign.campaign import attachments
from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.state import State
from zcampaign.engine.beginning import Beginning
from zcampaign.engine.calls import Play
from zcampaign.errors import Refusal
from zcampaign.play.careers.totals import career_totals
from zcampaign.play.gangs import abilities, founding, gains, kit
from zcampaign.play.gangs.events import GangFounded
from zcampaign.play.gangs.recruiting import roll_founder
from zcampaign.play.rules import house_rules
from zcampaign.rulebook import companions
from zcampaign.rulebook.rolling import Found
from zcampaign.season import starting
from zcampaign.season.growth import experience, marks
from zcampaign.season.record import PARTS, Part, season_of
from zcampaign.season.renown import awards, hall
from zcampaign.season.story.record import story_of
from zcampaign.season.story.shape import Story

_KEPT = ("name", "age", "gender", "quality", "background", "skills", "marks", "notes", "frame")


class Veteran(NamedTuple):
    columns: dict[str, Any]
    stencil: int
    photo: bytes | None
    kit: tuple[Found, ...]
    past: str


class OldGang(NamedTuple):
    name: str
    player: str
    base: str
    emblem: str
    motto: str
    colour: int
    real_dice: bool
    veteran: Veteran | None


class NextSeason(NamedTuple):
    """All that the new campaign starts from, but for its rules."""

    tables_put_by: dict[str, Any]  # the club's changes to each companion that is off
    real_dice: tuple[bool, bool]  # the table's, and the zombie packs'
    seasons: tuple[hall.PastSeason, ...]
    gangs: tuple[OldGang, ...]
    story: str | Story
    days: int
    parts: tuple[Part, ...]

    def begin(self, play: Play) -> str:
        play.campaign.real_dice, play.campaign.real_zombie_pack_dice = self.real_dice
        for companion, tables in self.tables_put_by.items():
            house_rules.tables_kept_while_off(companion).put(play, 0, tables)
        hall.HALL.put(play, 0, self.seasons)
        # The season goes first, so that the veterans' experience does not count as typed in before it.
        starting.begin(play, self.days, self.parts, self.story)
        return "starting the next season"

    def roll_gangs(self, play: Play) -> str:
        for old in self.gangs:
            _roll_again(play, old)
        return "rolling the season’s gangs"


def plan_next_season(
    state: State, veterans: Mapping[int, int | None], story: str | Story, days: int, parts: tuple[Part, ...] = PARTS
) -> Beginning:
    """`veterans` gives a member's id for each gang's. A gang with none is rolled without one."""
    if reason := awards.why_not_over(state):
        raise Refusal(reason)
    limits.check_number(days, "The days of a season", limits.SEASON_DAYS, limits.FEWEST_SEASON_DAYS)
    season, house, campaign = season_of(state), state.rules.house, state.campaign
    assert season
    if season.brought_hard_times:  # the new road brings its own, and can then take it away again
        house = structs.replace(house, switched_on=tuple(id for id in house.switched_on if id != "hard-times"))
    off = [id for id in companions.shipped_ids() if id not in state.rules.pack.companions]
    put_by = {id: tables for id in off if (tables := house_rules.tables_kept_while_off(id).get(state))}
    gangs = tuple(_old_gang(state, gang, veterans.get(gang.id)) for gang in state.gangs(whole=True))
    dice, seasons = (campaign.real_dice, campaign.real_zombie_pack_dice), hall.all_seasons(state)
    plan = NextSeason(put_by, dice, seasons, gangs, story, days, parts)
    return Beginning(state.rules.shipped, house, (plan.begin, plan.roll_gangs))


def _old_gang(state: State, gang: Gang, veteran_id: int | None) -> OldGang:
    member = state.get(Member, veteran_id) if veteran_id else None
    if member and member not in abilities.living(gang):
        raise Refusal(f"{member.name} is not with {gang.name}, and cannot be their veteran.")
    base = next((each.item for each in gang.vehicles if each.base), "")
    veteran = _veteran(state, member) if member else None
    return OldGang(gang.name, gang.player, base, gang.emblem, gang.motto, gang.colour, gang.real_dice, veteran)


def _veteran(state: State, member: Member) -> Veteran:
    earned = experience.experience_of(state, [member])[member.id]
    spent = len(marks.advances_of(state.rules, member)) * earned.an_advance
    columns = {name: getattr(member, name) for name in _KEPT} | {"experience": spent + earned.unspent}
    photo = attachments.fetch(state.session, member.photo) if member.photo else None
    held = tuple(Found(each.item, 1, tuple(each.fitted)) for each in abilities.kit_of(member.gang, member))
    return Veteran(columns, member.stencil, photo, held, past_of(state, member))


def past_of(state: State, member: Member) -> str:
    """“Veteran of Batch Nine: 11 games, 14 zombies, 2 objectives”."""
    deeds = career_totals(state, [member])[member.id]
    counts = ((deeds.games, "game", ""), (deeds.zombies, "zombie", ""), (deeds.objectives, "objective", ""))
    record = ", ".join(
        words.counted(*each) for each in (*counts, (deeds.lives_saved, "life saved", "lives saved")) if each[0]
    )
    line = f"Veteran of {story_of(state).about.name}{': ' if record else ''}{record}"
    earlier = hall.PASTS.get(state, member.id)
    return f"{line}. {earlier}" if earlier else line


def _roll_again(play: Play, old: OldGang) -> None:
    """The veteran heads the roster, in the place of one of those who would have been rolled."""
    gang = founding.found_gang(play, old.name, old.player, old.base)
    gang.emblem, gang.motto, gang.colour, gang.real_dice = old.emblem, old.motto, old.colour, old.real_dice
    size = play.ask.with_dice(by_hand=False).roll("gang-size", play.rules.numbers.gang_size, f"{gang.name}: members")
    play.record(GangFounded(gang.id, size))
    if veteran := old.veteran:
        member = gains.new_member(play, gang, veteran.columns, "veteran", play.day)
        member.stencil = veteran.stencil
        member.photo = attachments.keep(play.session, veteran.photo) if veteran.photo else None
        for piece in veteran.kit:
            kit.new_kit(play, gang, member, piece)
        hall.PASTS.put(play, member.id, veteran.past)
    for number in range(2 if veteran else 1, size + 1):
        roll_founder(play, gang.id, f"Member {number} of {size}", False)
