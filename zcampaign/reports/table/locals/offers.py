"""What can be done with the locals. The list's menu and their panel draw the same offers."""

from zcampaign import words
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Field, Form, Group, Offer, Offers, form_offer, offer
from zcampaign.play.gangs import abilities, names
from zcampaign.play.table.locals import dealing, moods, parley, people, runner
from zcampaign.play.table.locals.side import Side, any_side, side_of
from zcampaign.play.upkeep import paying
from zcampaign.reports.table.locals.wording import MOOD_BADGES
from zcampaign.rulebook.locals import MOODS, describe_person, describe_trade


def locals_menu(state: State, gang_id: int | None) -> Offers:
    """The picked gang's dealings and gangers are nearest to hand."""
    if not (side := side_of(state)):
        return ()
    who_runs = Group("Run by", runner_offers(side), "account-switch")
    if not side.written.people or side.presence == "gone":
        return (who_runs, *upkeep_offers(side))
    gangs = side.gangs()
    state.read_parts(gangs, "members")
    picked = next((gang for gang in gangs if gang.id == gang_id), None)
    going_down = tuple(
        Group(f"{_name(side, index)} goes down", down_offers(state, index, gang_id), "account-injury")
        for index in told_apart(side)
        if side.on_table
    )
    by_gang = [Group(gang.name, gang_offers(side, gang), gang.emblem) for gang in gangs if gang is not picked]
    return (
        *going_down,
        Group("", gang_offers(side, picked) if picked else ()),
        Group("", tuple(by_gang)),
        who_runs,
        *upkeep_offers(side),
        leave_offer(state),
    )


def down_offers(state: State, index: int, gang_id: int | None) -> Offers:
    """Who put this one down. The picked gang is listed in full, and each other gang is a submenu."""
    gangs = any_side(state).gangs()
    state.read_parts(gangs, "members")

    def credits(gang: Gang) -> Offers:
        # The check is the same for all of a gang's gangers, so it is made once.
        whole = offer(state, f"By {gang.name}", Call(people.put_local_down, index, gang.id), icon=gang.emblem)
        gangers = (
            Offer(f"By {names.told_apart(each)}", Call(people.put_local_down, index, gang.id, each.id), whole.why_not)
            for each in abilities.fit(state, gang)
        )
        return (whole, *gangers)

    return (
        *(Group("", credits(gang)) for gang in gangs if gang.id == gang_id),
        *(Group(gang.name, credits(gang), gang.emblem) for gang in gangs if gang.id != gang_id),
        offer(state, "By zombies, or nobody", Call(people.put_local_down, index), icon="zombie"),
    )


def gang_offers(side: Side, gang: Gang) -> Offers:
    mood = Group(f"Mood towards {gang.name}", mood_offers(side, gang), MOOD_BADGES[side.attitude(gang.id).mood].icon)
    return (*dealing_offers(side, gang), *offence_offers(side, gang), mood)


def dealing_offers(side: Side, gang: Gang) -> tuple[Offer, ...]:
    """Only those that the scenario allows."""
    state, offers = side.state, []
    if side.written.parley:
        call = Call(parley.parley, gang.id)
        why_not = call.why_not(state)
        odds = "" if why_not else parley.describe_chance(side, gang, leader=parley.has_leader(state, gang))
        detail = "Make their mood one step better. A gift helps."
        offers.append(Offer(words.dotted("Parley", odds), call, why_not, detail, icon="forum"))
    for index, trade in enumerate(side.written.trades):
        call, left = Call(dealing.trade_with_locals, gang.id, index), dealing.trades_left(side, gang.id, index)
        label = describe_trade(state.rules, trade)
        offers.append(offer(state, label, call, detail=f"{label}: {left} left", icon="swap-horizontal"))
    if side.written.recruits:
        detail = f"{len(dealing.willing(side))} would join"
        call = Call(dealing.recruit_local, gang.id)
        offers.append(offer(state, "Recruit one", call, detail=detail, icon="account-plus"))
    if side.stolen(gang.id):
        offers.append(offer(state, "Hand their loot back", Call(moods.hand_loot_back, gang.id), icon="sack"))
    return tuple(offers)


def offence_offers(side: Side, gang: Gang) -> tuple[Offer, ...]:
    """What a gang can do to them that the app cannot see."""
    state, near = side.state, side.written.number("shoot-within")
    attack = offer(state, f"Attacked by {gang.name}", Call(moods.attack_locals, gang.id), icon="pistol")
    if not near:
        return (attack,)
    return attack, offer(state, f"Came within {near} cm", Call(moods.come_too_near, gang.id), icon="ruler")


def mood_offers(side: Side, gang: Gang) -> tuple[Offer, ...]:
    now = side.attitude(gang.id).mood
    return tuple(
        Offer(words.capital(mood), Call(moods.set_locals_mood, gang.id, mood), ticked=mood == now) for mood in MOODS
    )


def runner_offers(side: Side) -> Offers:
    state, resting = side.state, side.resting_gang
    back = offer(state, "The app" if side.written.people else "Nobody in particular", Call(runner.app_runs_locals))
    guest = form_offer(state, "A guest…", runner.guest_runs_locals, _guest_form)
    gangs = (
        offer(
            state,
            f"{gang.name}, {'resting' if gang.attendance == 'resting' else 'who then rest today'}",
            Call(runner.resting_gang_runs_locals, gang.id),
            ticked=gang is resting,
        )
        for gang in state.gangs()
    )
    return back, guest, Group("", tuple(each for each in gangs if not each.why_not))


def upkeep_offers(side: Side) -> tuple[Offer, ...]:
    """A gang that rests to run them still pays."""
    gang = side.resting_gang
    if not gang or (call := Call(paying.pay_upkeep, gang.id)).why_not(side.state):
        return ()
    return (Offer(f"Pay food and fuel: {gang.name}", call, icon="campfire"),)


def leave_offer(state: State) -> Offer:
    return offer(state, "They leave", Call(people.send_locals_off), icon="exit-run")


def told_apart(side: Side) -> list[int]:
    """Each named person who is standing, and one for all those with no name."""
    named = [index for index in side.standing if side.person(index)]
    return named + [index for index in side.standing if index not in named][-1:]


def _name(side: Side, index: int) -> str:
    if person := side.person(index):
        return describe_person(side.state.rules, person)
    return "Another" if any(map(side.person, side.standing)) else "One"


def _guest_form(state: State) -> Form:
    side = any_side(state)
    guest = Field("guest", "Guest’s name", "text", side.progress.guest)
    return Form(f"Who runs {side.name}?", (guest,), "The app then gives them no orders.", "Hand over")
