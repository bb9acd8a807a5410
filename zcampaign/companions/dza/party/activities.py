"""What each survivor does with an evening in camp."""

from collections.abc import Callable
from math import ceil

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.dza.party import rations
from zcampaign.companions.dza.party.camp import carried
from zcampaign.companions.dza.party.lists import Activity
from zcampaign.companions.dza.party.record import Party, Record, SavedParty, open_party, read_party
from zcampaign.companions.dza.survivor import checks, life
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.health.conditions import DRINK, MEAL, Ration, change_condition
from zcampaign.companions.dza.survivor.health.stress import stress_by
from zcampaign.companions.dza.survivor.kit import wear
from zcampaign.companions.dza.survivor.record import SavedWho, Who, as_options
from zcampaign.companions.entries import entry
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal


def _why_busy(record: Record, member_id: int) -> str:
    if not record.today.camp_dc:
        return "there is no camp yet"
    if record.roles.get(member_id) == "lookout":
        return "the lookout only eats and sleeps"
    return "one activity a night" if member_id in record.today.activities else ""


def _why_unable(figures: Figures, activity: Activity) -> str:
    sheet = figures.sheet
    if activity.needs and set(activity.needs).isdisjoint(sheet.proficiencies) and not carried(sheet, activity.or_gear):
        either = [*activity.needs, "a book"] if activity.or_gear else activity.needs
        return f"needs {words.listed(either, 'or')}"
    if activity.kind == "repair" and not figures.best_tools:
        return "needs proficiency with tools"
    if activity.kind == "repair" and not any(item.notches and not item.broken for item in sheet.items):
        return "nothing is notched"
    return ""


def _ingredients(party: SavedParty[SavedWho], dish: Activity) -> tuple[Ration, int]:
    return DRINK if dish.drink else MEAL, 0 if dish.makes else ceil(len(party.living) / dish.feeds)


def why_no_activity(state: State, gang_id: int, member_id: int, activity: str) -> str:
    party = read_party(state, gang_id)
    who, chosen = party.actor(member_id), entry(party.lists.activities, activity, "camp activity")
    if trouble := _why_busy(party.record, member_id) or _why_unable(figures_of(who), chosen):
        return f"{who.name} cannot {chosen.name.lower()}: {trouble}."
    if chosen.kind == "game" and all(each is who or _why_busy(party.record, each.id) for each in party.able):
        return f"{who.name} needs someone to play with."
    ration, count = _ingredients(party, chosen)
    if chosen.kind == "dish" and count > (held := rations.held(party, ration)):
        return f"That takes {words.counted(count, ration.name)}, and the party has {held or 'none'}."
    return ""


@rule("do_camp_activity", why_not=why_no_activity)
def do_camp_activity(play: Play, gang_id: int, member_id: int, activity: str) -> str:
    with open_party(play, gang_id) as party:
        who, chosen = party.actor(member_id), party.lists.activities[activity]
        party.today.activities[member_id] = chosen.name
        _KINDS[chosen.kind](party, who, chosen)
    return f"{who.name}’s camp activity"


def _attempt(party: Party, who: Who, activity: Activity, skill: str = "") -> bool:
    what = activity.name.lower()
    result = checks.check(who, activity.ability, party.today.camp_dc, what, skill or activity.skill)
    party.tell(f"{who.name} {'manages' if result.passed else 'fails'} to {what}: {result}")
    stress_by([who], "minor", what, better=result.passed)
    return result.passed


def _dish(party: Party, who: Who, dish: Activity) -> None:
    ration, count = _ingredients(party, dish)
    rations.use_up(party, ration, count)
    if not _attempt(party, who, dish):
        return
    if dish.makes:
        made = max(0, who.ask.roll(f"rations-made:{who.id}", dish.makes, f"{who.name}: rations made"))
        rations.share_out(party, ration, made)
        party.tell(f"That makes {words.counted(made, ration.name)}")
        return
    served = party.today.served.setdefault(dish.name, [])
    healing = (
        max(0, who.ask.roll(f"dish-heals:{who.id}", dish.heals, f"{who.name}: hit points for each"))
        if dish.heals and not served
        else 0
    )
    for diner in party.living:
        change_condition(diner, ration.eases, -dish.relief, dish.name.lower())
        if diner.id not in served:
            served.append(diner.id)
            if healing:
                life.heal(diner, healing)
            if dish.hit_die:
                life.regain_hit_die(diner)
    stress_by(party.living, "minor", dish.name.lower(), better=True)


def _show(party: Party, who: Who, show: Activity) -> None:
    lookouts = party.in_role("lookout")
    listeners = [each for each in party.able if each is not who and each not in lookouts]
    if _attempt(party, who, show) and listeners:
        _inspire(
            party,
            party.ask.choose(f"inspire-whom:{who.id}", f"Whom does {who.name} inspire?", as_options(listeners)),
        )
        stress_by(listeners, "minor", f"listening to {who.name}", better=True)


def _game(party: Party, who: Who, game: Activity) -> None:
    free = [each for each in party.able if not _why_busy(party.record, each.id)]
    others = party.ask.pick(f"who-plays:{who.id}", f"Who plays with {who.name}?", as_options(free), free)
    if not others:
        raise Refusal(f"{who.name} needs someone to play with.")
    players = [who, *others]
    totals = [checks.check(each, game.ability, 0, "the game", game.skill).total for each in players]
    party.tell("A game: " + ", ".join(f"{each.name} {total}" for each, total in zip(players, totals, strict=True)))
    for each, total in zip(players, totals, strict=True):
        party.today.activities[each.id] = game.name
        won = total == max(totals) and totals.count(total) == 1
        stress_by([each], "moderate" if won else "minor", "a game", better=True)
        if won:
            _inspire(party, each)


def _repair(party: Party, who: Who, repair: Activity) -> None:
    notched = [item for item in who.sheet.items if item.notches and not item.broken]
    item = who.ask.choose(
        f"repair-what:{who.id}",
        f"{who.name}: repair what?",
        [(each, Option(str(each.id), each.name)) for each in notched],
    )
    if _attempt(party, who, repair, figures_of(who).best_tools):
        wear.remove_notch(who, item)


def _craft(party: Party, who: Who, craft: Activity) -> None:
    if _attempt(party, who, craft, figures_of(who).best_tools):
        who.remind(f"Add the simple item that {who.name} made to their sheet.")


def _relax(party: Party, who: Who, relax: Activity) -> None:
    if _attempt(party, who, relax):
        _inspire(party, who)


def _inspire(party: Party, who: Who) -> None:
    who.sheet.inspiration += 1
    party.tell(f"{who.name} gains a point of inspiration")


_KINDS: dict[str, Callable[[Party, Who, Activity], None]] = {
    "dish": _dish,
    "show": _show,
    "game": _game,
    "repair": _repair,
    "craft": _craft,
    "relax": _relax,
}
