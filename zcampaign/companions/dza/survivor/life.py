"""Hit points gained, death, and what must follow any change to a sheet."""

from collections.abc import Iterator
from contextlib import contextmanager

from zcampaign.campaign.state import State
from zcampaign.companions.characters import roster
from zcampaign.companions.dza.survivor import events
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.record import SURVIVORS, Who, friends_of, why_not_alive
from zcampaign.engine.calls import Play, rule

_LATEST_LINES = 8


@contextmanager
def survivor(play: Play, member_id: int) -> Iterator[Who]:
    """Opens a sheet for a rule, and afterwards applies what follows from the change."""
    earlier = len(play.notes)  # in a fight, one action can reach several sheets
    with SURVIVORS.open(play, member_id) as who:
        yield who
        apply_consequences(who)
        who.sheet.latest = [note.text.removesuffix(".") for note in play.notes[earlier:][-_LATEST_LINES:]]


@contextmanager
def among_friends(play: Play, member_id: int) -> Iterator[tuple[Who, list[Who]]]:
    """Opens a sheet, and with it those of their whole party. The list starts with the survivor themselves."""
    with survivor(play, member_id) as who:
        others = [Who(play, each.member, each.sheet) for each in friends_of(who)[1:]]
        yield who, [who, *others]
        for other in others:
            apply_consequences(other)
            SURVIVORS.records.put(play, other.id, other.sheet)


def apply_consequences(who: Who) -> None:
    """Brings the hit point maximum up to date, and kills anyone whom exhaustion or zombie rot has finished."""
    figures = figures_of(who)
    who.sheet.hp.set_most(figures.most_hp)
    if who.sheet.alive and not who.sheet.hp.most:
        die(who, "rot")
    elif who.sheet.alive and figures.exhaustion == len(figures.upkeep.exhaustion):
        die(who, "exhaustion")


def die(who: Who, cause: events.Cause) -> None:
    sheet = who.sheet
    sheet.fate, sheet.hp.now, sheet.hp.temporary, sheet.active = "dead", 0, 0, []
    sheet.rises_in = who.ask.roll(
        f"hours-to-rise:{who.id}", figures_of(who).upkeep.rising, f"{who.name}: hours until they rise"
    )
    who.play.record(events.Died(who.member.gang_id, who.id, cause, sheet.rises_in), remind=True)
    roster.record_death(who)


def heal(who: Who, amount: int, why: str = "") -> None:
    sheet = who.sheet
    if not sheet.alive:
        return
    if sheet.rot:
        who.note(f"{who.name} has zombie rot, and regains nothing")
        return
    gained = sheet.hp.heal(amount)
    sheet.stable = sheet.stable and not gained
    who.note(f"{who.name} regains {gained}{f' ({why})' if why else ''}: {sheet.hp}")


def give_temporary_hp(who: Who, amount: int, why: str) -> None:
    """Temporary hit points do not add up: the larger lot stands."""
    who.sheet.hp.temporary = max(who.sheet.hp.temporary, amount)
    who.note(f"{who.name} gets {amount} temporary hit points ({why}): {who.sheet.hp}")


def regain_hit_die(who: Who) -> None:
    if who.sheet.hit_dice < figures_of(who).most_hit_dice:
        who.sheet.hit_dice += 1
        who.note(f"{who.name} regains a hit die")


def roll_hit_die(who: Who) -> int:
    figures = figures_of(who)
    rolled = who.ask.roll(f"hit-die:{who.id}", f"D{figures.hit_die}", f"{who.name}: hit die", figures.mod("con"))
    durable = figures.features.get("durable")
    return max(rolled, durable.amount * max(1, figures.mod("con")) if durable else 0)


def rise(who: Who) -> None:
    who.sheet.fate, who.sheet.rises_in = "risen", 0
    who.play.record(events.Turned(who.member.gang_id, who.id), remind=True)


@rule("heal_survivor", why_not=why_not_alive)
def heal_survivor(play: Play, member_id: int, amount: int) -> str:
    with survivor(play, member_id) as who:
        heal(who, amount)
    return f"healing {who.name}"


def why_not_waiting_to_rise(state: State, member_id: int) -> str:
    who = SURVIVORS.read(state, member_id)
    return "" if who.sheet.fate == "dead" else f"{who.name} is not waiting to rise."


@rule("settle_dead_survivor", why_not=why_not_waiting_to_rise)
def settle_dead_survivor(play: Play, member_id: int, rises: bool) -> str:
    with survivor(play, member_id) as who:
        if rises:
            rise(who)
        else:
            who.sheet.fate, who.sheet.rises_in = "at rest", 0
            who.note(f"{who.name} is laid to rest, and will not rise")
    return f"{who.name} {'rising' if rises else 'laid to rest'}"
