"""The enemy's move, which ends each turn."""

from zcampaign.engine.calls import Play
from zcampaign.play.table.zombie_packs import moving


def move(play: Play) -> None:
    """The game's turn is still the one that is ending."""
    moving.move_all(play)
