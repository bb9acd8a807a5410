"""The zombie packs in “Move these now”, what can be done to one, and who can be credited with its dead."""

from zcampaign import limits, words
from zcampaign.art import badges
from zcampaign.art.badges import Badge
from zcampaign.art.portraits import Portrait
from zcampaign.campaign.changes import reads
from zcampaign.campaign.models import Chase, Game, Move, PlugInRecord, ZombiePack
from zcampaign.campaign.state import State
from zcampaign.engine import sockets
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Form, Group, Offer, Offers, form_offer, number_form, offer
from zcampaign.play.gangs import abilities
from zcampaign.play.table.zombie_packs import kills, listing, moving, regrouping
from zcampaign.reports.gangs.members import portrait
from zcampaign.reports.views import Tone, View

_USUAL_PACK = 5
# What a pack that chases nobody does: its words, and its icon if it has no arrow.
_MOVES: dict[Move, tuple[str, str]] = {
    "placed": ("new: moves when the turn ends", "timer-sand"),
    "called": ("new: moves when the turn ends", "timer-sand"),
    "lost": ("lost them: wanders when the turn ends", "timer-sand"),
    "arrow": ("wanders to {hour} o’clock", ""),
    "hit": ("Hit: keeps on to {hour} o’clock", ""),
    "reversed": ("turns about, to {hour} o’clock", ""),
    "to-noise": ("to the noise, at {hour} o’clock", ""),
    "lured": ("lured to building {building}", "bullhorn"),
    "held": ("stays put this turn", "pause"),
}
_CHASES: dict[Chase, tuple[str, str, Tone]] = {
    "seen": ("has seen someone: straight at them", "eye", "bad"),
    "heard": ("has heard someone: to the sound", "ear-hearing", "bad"),
}


class ZombiePackView(View, frozen=True):
    id: int
    letter: str
    count: int
    title: str  # "6 zombies"
    detail: str  # what a companion says that they are
    doing: str
    tone: Tone
    hour: int | None  # of its arrow
    icon: str  # when it has no arrow
    chasing: Chase
    reverse: Offer
    seen: Offer  # a switch, which is “lost them” while it is on
    heard: Offer  # the same


class Killer(View, frozen=True):
    name: str
    portrait: Portrait | None  # none for the gang as a whole
    offer: Offer  # for one kill; give it another `count` for more


class KillingGang(View, frozen=True):
    id: int
    name: str
    emblem: Badge


@reads(Game, ZombiePack, PlugInRecord)
def zombie_pack_views(state: State) -> tuple[ZombiePackView, ...]:
    packs = listing.on_table(state)
    details = sockets.zombie_pack_details(state) if packs else []
    return tuple(_view(state, pack, words.dotted(*(detail(state, pack) for detail in details))) for pack in packs)


def killing_gangs(state: State) -> tuple[KillingGang, ...]:
    state.read_game("tracks")
    gangs = [track.gang for track in state.table().tracks if track.gang and not track.left]
    return tuple(KillingGang(gang.id, gang.name, badges.emblem(gang.emblem, gang.colour)) for gang in gangs)


def killers(state: State, zombie_pack_id: int, gang_id: int) -> tuple[Killer, ...]:
    """The gang as a whole, then its gangers, with those who are down last."""
    gang = state.gang(gang_id)
    # The check is the same for everyone who is fit, so it is made once.
    unnamed = offer(state, "Put down", Call(kills.put_down_zombies, zombie_pack_id, gang_id))
    named = (
        Killer(
            member.name,
            portrait(member),
            Offer(unnamed.label, Call(kills.put_down_zombies, zombie_pack_id, gang_id, member.id), unnamed.why_not),
        )
        for member in sorted(abilities.fit(state, gang), key=lambda member: member.down)
    )
    return (Killer("No name", None, unnamed), *named)


def zombie_pack_offers(state: State, zombie_pack_id: int) -> Offers:
    """All but its kills, and the switches that are on its row."""
    packs, id = listing.on_table(state), zombie_pack_id
    listing.zombie_pack(state, id)
    merges = tuple(
        offer(state, f"Pack {into.letter} ({into.count})", Call(regrouping.merge_zombie_packs, id, into.id))
        for into in packs
        if into.id != id
    )
    return (
        form_offer(state, "Split…", regrouping.split_zombie_pack, _split_form, icon="call-split", zombie_pack_id=id),
        Group("Merge into", merges, "call-merge"),
        form_offer(state, "Count…", regrouping.count_zombie_pack, _count_form, icon="pencil", zombie_pack_id=id),
        offer(state, "Roll its die now", Call(moving.scatter_zombie_pack, id), icon="dice-multiple"),
        offer(state, "Wipe out", Call(regrouping.count_zombie_pack, id, 0), icon="close", detail="Credits nobody"),
        *sockets.zombie_pack_offers(state, id),
    )


def add_zombie_pack_offer(state: State) -> Offer:
    return form_offer(state, "Add a pack…", regrouping.add_zombie_pack, _add_form, icon="zombie")


def zombie_pack_dice_offer(state: State) -> Offer:
    real = state.campaign.real_dice and state.campaign.real_zombie_pack_dice
    return offer(state, "Real dice for the packs too", Call(moving.set_zombie_pack_dice, not real), ticked=real)


def _view(state: State, pack: ZombiePack, detail: str) -> ZombiePackView:
    tone: Tone = "muted" if pack.move in ("placed", "called", "lost") else "plain"
    doing, icon = _MOVES[pack.move]
    if pack.chasing and pack.move not in ("lured", "held"):
        doing, icon, tone = _CHASES[pack.chasing]
    return ZombiePackView(
        id=pack.id,
        letter=pack.letter,
        count=pack.count,
        title=words.counted(pack.count, "zombie"),
        detail=detail,
        doing=doing.format(hour=pack.heading, building=pack.lure),
        tone=tone,
        hour=None if icon else pack.heading,
        icon=icon,
        chasing=pack.chasing,
        reverse=offer(state, "Off the table: reverse", Call(moving.reverse_zombie_pack, pack.id)),
        seen=_chase_offer(state, pack, "seen"),
        heard=_chase_offer(state, pack, "heard"),
    )


def _chase_offer(state: State, pack: ZombiePack, chasing: Chase) -> Offer:
    on = pack.chasing == chasing
    label = "Lost them" if on else f"{words.capital(chasing)} someone"
    call = Call(moving.set_chase, pack.id, "" if on else chasing)
    return offer(state, label, call, ticked=on, icon=_CHASES[chasing][1])


def _split_form(state: State, zombie_pack_id: int) -> Form:
    pack = listing.zombie_pack(state, zombie_pack_id)
    return number_form(f"Zombies that leave pack {pack.letter}", "count", pack.count // 2, 1, pack.count - 1)


def _count_form(state: State, zombie_pack_id: int) -> Form:
    pack = listing.zombie_pack(state, zombie_pack_id)
    return number_form(f"Zombies in pack {pack.letter}", "count", pack.count, 0, max(pack.count, limits.ZOMBIES))


def _add_form(state: State) -> Form:
    return number_form("Zombies in the new pack", "count", _USUAL_PACK, 1, limits.ZOMBIES)
