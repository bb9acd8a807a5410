"""The offer to spend an explosive, after its noise has been recorded."""

from sqlalchemy import bindparam, select

from zcampaign.art import badges
from zcampaign.art.badges import Badge
from zcampaign.campaign.changes import reads_all_but
from zcampaign.campaign.models import Building, Gang, Loot, Member, Noise, Stock, Track
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer
from zcampaign.play.table import explosives, loot
from zcampaign.reports.table.game import CHANGED_BY_NOISE, IS_BLAST, SoundView
from zcampaign.reports.views import View

_BLASTS = (
    select(Noise.id, Noise.blast, Track.gang_id)
    .where(*IS_BLAST, Track.game_id == bindparam("game"), Track.gang_id.is_not(None), ~Track.left)
    .order_by(Noise.id.desc())
)
# It rules out a gang with no explosive without loading it, so that its noise stays quick.
_HELD = (
    select(Stock.item)
    .where(Stock.gang_id == bindparam("gang"), Stock.amount > 0)
    .union(select(Loot.item).join(Member).where(Loot.game_id == bindparam("game"), Member.gang_id == bindparam("gang")))
)


class BlastView(View, frozen=True):
    gang: str
    emblem: Badge
    offers: tuple[Offer, ...]  # one for each kind of explosive that could have made the noise


def blast_counts(sounds: dict[int, SoundView]) -> dict[int, int]:
    """By track. This is all that `blast_view` takes from the noises."""
    return {id: each.blasts for id, each in sounds.items() if each.blasts}


@reads_all_but(Building, *CHANGED_BY_NOISE)
def blast_view(state: State) -> BlastView | None:
    """This turn's latest explosion that its gang has stock for. Read it again when `blast_counts` changes, too."""
    if not (today := state.game_under_way):
        return None
    connection = state.session.connection()
    for noise_id, noise, gang_id in connection.execute(_BLASTS, {"game": today.id, "turn": today.turn}).all():
        assert noise and gang_id
        held = connection.scalars(_HELD, {"game": today.id, "gang": gang_id}).all()
        if set(held).isdisjoint(explosives.kinds(state.rules, noise)):
            continue
        gang = state.gang(gang_id)
        if offers := tuple(_offer(state, gang, noise_id, item) for item in explosives.making(state, gang, noise)):
            return BlastView(gang.name, badges.emblem(gang.emblem, gang.colour), offers)
    return None


def _offer(state: State, gang: Gang, noise_id: int, item: str) -> Offer:
    rules, call = state.rules, Call(explosives.take_explosive, noise_id, item)
    detail = f"{gang.name} have {rules.amount(item, loot.to_hand(state, gang, item))}. This adds no more sound."
    return Offer(f"Spend {rules.amount(item, 1)}", call, detail=detail, icon=rules.icon(item))
