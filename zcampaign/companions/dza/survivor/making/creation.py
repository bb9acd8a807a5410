"""Making a survivor, by the player's choices or by chance."""

from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.characters.scores import ABILITIES, Scores, check_placed
from zcampaign.companions.dza.survivor import events
from zcampaign.companions.dza.survivor.kit import carrying, guns
from zcampaign.companions.dza.survivor.lists import lists_of
from zcampaign.companions.dza.survivor.making import levels
from zcampaign.companions.dza.survivor.making.choosing import Choices
from zcampaign.companions.dza.survivor.record import CONDITIONS, SURVIVORS, Survivor, Who, why_no_sheet
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

ROOKIE = ""  # in place of an archetype
_RANDOM_PURCHASES = ("Simple armour", *["Survival gear"] * 3)


def why_no_survivor(state: State, member_id: int) -> str:
    return SURVIVORS.why_no_new(state, member_id)


@rule("make_survivor", why_not=why_no_survivor)
def make_survivor(play: Play, member_id: int, background: str, archetype: str, scores: Scores | None) -> str:
    """The scores are the standard ones as placed, or None to roll them in order. The rest is asked."""
    return _make(play, member_id, background, archetype, scores, at_random=False)


@rule("roll_survivor", why_not=why_no_survivor)
def roll_survivor(play: Play, member_id: int) -> str:
    lists = lists_of(play.rules)
    background = play.ask.draw("background", list(lists.backgrounds))
    return _make(play, member_id, background, play.ask.draw("archetype", list(lists.archetypes)), None, at_random=True)


@rule("tear_up_survivor", why_not=why_no_sheet)
def tear_up_survivor(play: Play, member_id: int) -> str:
    return SURVIVORS.tear_up(play, member_id)


def _make(play: Play, id: int, background: str, archetype: str, scores: Scores | None, *, at_random: bool) -> str:
    member, lists = play.get(Member, id), lists_of(play.rules)
    if background not in lists.backgrounds or archetype not in (ROOKIE, *lists.archetypes):
        raise Refusal("There is no such background or archetype.")
    if scores is None:
        # A random survivor asks nothing, even of a gang that rolls real dice.
        ask = play.ask.with_dice(by_hand=False) if at_random else play.ask_of(member.gang)
        scores = {
            each: ask.roll(f"score:{each}", lists.making.score_dice, f"{member.name}: {name}")
            for each, name in ABILITIES.items()
        }
    else:
        scores = check_placed(scores, lists.making.standard_scores)
    tracks = dict.fromkeys(CONDITIONS, lists.upkeep.starting_stage) | {"stress": 0}
    sheet = Survivor(background, scores, HitPoints(0, 0), tracks, rolled_hp=0)
    who = Who(play, member, sheet)
    choices = Choices(who, at_random=at_random)
    _take_background(choices)
    if archetype == ROOKIE:
        rookie = choices.figures.background.rookie
        sheet.rolled_hp = rookie.hit_points
        choices.grant(rookie.proficiencies)
        choices.talents(rookie.talents, simple=True)
    else:
        levels.take_class(choices, archetype)
    if at_random:
        _shop(choices)
    _get_ready(choices)
    SURVIVORS.records.put(play, id, sheet)
    play.record(events.SurvivorMade(member.gang_id, id))
    return f"{who.name}’s sheet"


def _take_background(choices: Choices) -> None:
    sheet, background, gear = choices.sheet, choices.figures.background, choices.figures.lists.gear
    for ability, by in background.raises.items():
        sheet.scores[ability] += by
    if background.raises_one_of:
        sheet.scores[choices.ability("raise-score", "raise which score by 1?", background.raises_one_of)] += 1
    choices.grant(background.proficiencies)
    for picks in background.picks:
        choices.proficiencies(picks, background.name)
    if background.expertise:
        choices.expertise(background.proficiencies)
    for at in range(1, background.familiar + 1):
        guns = {
            id: (each.name, f"{each.magazine} {each.feed}")
            for id, each in gear.items()
            if each.feed in ("box", "internal") and id not in sheet.familiar
        }
        sheet.familiar.append(choices.one("familiar-firearm", f"familiar firearm {at} of {background.familiar}", guns))
    for entry in background.kit:
        carrying.give(choices.who, entry.gear, entry.die)
    sheet.trade_points = background.trade_points


def _shop(choices: Choices) -> None:
    """The trade points that are left over are lost."""
    sheet, gear = choices.sheet, choices.figures.lists.gear
    for section in _RANDOM_PURCHASES:
        had = {item.gear for item in sheet.items}
        prices = {
            id: each.value for id, each in gear.items() if each.section == section and each.value and id not in had
        }
        if ids := [id for id, price in prices.items() if price <= sheet.trade_points]:
            id = choices.who.ask.draw("purchase", ids)
            sheet.trade_points = round(sheet.trade_points - prices[id], 2)
            carrying.give(choices.who, id)
    sheet.trade_points = 0


def _get_ready(choices: Choices) -> None:
    sheet, figures = choices.sheet, choices.figures
    weapons = [item for item in sheet.items if figures.gear(item).damage]
    for weapon in weapons[: figures.making.quickdraw]:
        weapon.quickdraw = True
        if figures.gear(weapon).magazine:
            guns.load(choices.who, weapon)
    for item in sheet.items:
        item.worn = bool(figures.gear(item).ac)
    sheet.hp = HitPoints(figures.most_hp, figures.most_hp)
