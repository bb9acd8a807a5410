"""Hit points gained, death, and what must follow any change to a sheet."""

from collections.abc import Iterator
from contextlib import contextmanager

from zcampaign import words
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.record import SURVIVORS, Who, check_alive
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

_LATEST_LINES = 8


@contextmanager
def survivor(play: Play, member_id: int) -> Iterator[Who]:
    """Opens a sheet for a rule, and takes stock afterwards."""
    with SURVIVORS.open(play, member_id) as who:
        yield who
        take_stock(who)
        who.sheet.latest = [note.text.removesuffix(".") for note in play.notes[-_LATEST_LINES:]]


@contextmanager
def among_friends(play: Play, member_id: int) -> Iterator[tuple[Who, list[Who]]]:
    """Opens a sheet, and with it those of their whole party. They are first among the friends."""
    with survivor(play, member_id) as who:
        others = [Who(play, *each) for each in SURVIVORS.in_gang(play, who.member.gang_id) if each[0] is not who.member]
        yield who, [who, *others]
        for other in others:
            take_stock(other)
            SURVIVORS.records.put(play, other.member.id, other.sheet)


def take_stock(who: Who) -> None:
    """Brings the hit point maximum up to date, and applies the ends of exhaustion and zombie rot."""
    figures = figures_of(who)
    who.sheet.hp.set_most(figures.most_hp)
    if who.sheet.alive and not who.sheet.hp.most:
        die(who, "of zombie rot")
    elif who.sheet.alive and figures.exhaustion == len(figures.upkeep.exhaustion):
        die(who, "of exhaustion")


def die(who: Who, how: str) -> None:
    sheet = who.sheet
    sheet.fate, sheet.hp.now, sheet.hp.temporary, sheet.active = "dead", 0, 0, []
    sheet.rises_in = who.ask.roll(
        f"hours-to-rise:{who.member.id}", figures_of(who).upkeep.rising, f"{who.name}: hours until they rise"
    )
    who.remind(f"{who.name} dies {how}, and rises in {words.counted(sheet.rises_in, 'hour')} unless laid to rest.")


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


def shield(who: Who, amount: int, why: str) -> None:
    """Temporary hit points do not add up: the larger lot stands."""
    who.sheet.hp.temporary = max(who.sheet.hp.temporary, amount)
    who.note(f"{who.name} gets {amount} temporary hit points ({why}): {who.sheet.hp}")


def regain_hit_die(who: Who) -> None:
    if who.sheet.hit_dice < figures_of(who).most_hit_dice:
        who.sheet.hit_dice += 1
        who.note(f"{who.name} regains a hit die")


def roll_hit_die(who: Who) -> int:
    figures = figures_of(who)
    rolled = who.ask.roll(f"hit-die:{who.member.id}", f"D{figures.hit_die}", f"{who.name}: hit die", figures.mod("con"))
    durable = figures.features.get("durable")
    return max(rolled, durable.amount * max(1, figures.mod("con")) if durable else 0)


def rise(who: Who) -> None:
    who.sheet.fate, who.sheet.rises_in = "risen", 0
    who.remind(f"{who.name} rises as a zombie.")


@rule("heal_survivor")
def heal_survivor(play: Play, member_id: int, amount: int) -> str:
    with survivor(play, member_id) as who:
        check_alive(who)
        heal(who, amount)
    return f"healing {who.name}"


@rule("settle_dead_survivor")
def settle_dead_survivor(play: Play, member_id: int, rises: bool) -> str:
    with survivor(play, member_id) as who:
        if who.sheet.fate != "dead":
            raise Refusal(f"{who.name} is not waiting to rise.")
        if rises:
            rise(who)
        else:
            who.sheet.fate, who.sheet.rises_in = "at rest", 0
            who.note(f"{who.name} is laid to rest, and will not rise")
    return f"{who.name} {'rising' if rises else 'laid to rest'}"
