"""Odds of the printed tables by icepool, which shares no code or data with the app."""

import icepool

from tests.rulebook.test_tables import die_of


def kept(cells, thing, modifier=0, bonus=0, dice=1):
    """The amount of a thing, for a player who keeps whichever cell in reach gives most of it on average."""
    amounts = [die_of(cell, thing) for cell in cells]
    means = [amount.mean() for amount in amounts]

    def best(*faces):
        totals = [face + modifier + added for face in faces for added in range(bonus + 1)]
        return max((min(max(total, 1), len(cells)) - 1 for total in totals), key=means.__getitem__)

    return icepool.map(best, *[icepool.d(len(cells))] * dice, star=False).map(lambda at: amounts[at])


def pack(*, stealthy=False, one_stays=False):
    rows = [[4], [6], [4, 4], [4, 6], [6, 6], [6, 6, 6]]
    if stealthy:
        rows = [row if one_stays and len(row) == 1 else row[:-1] for row in rows]
    return icepool.d6.map(lambda face: sum(map(icepool.d, rows[face - 1]), icepool.Die([0])))
