"""Exact odds beside icepool's on the same tables. Nothing is kept from one round to the next, parsed dice included."""

import pytest

from tests.rulebook import oracle
from tests.rulebook.printed import BUILDINGS, TABLES
from tests.rulebook.test_tables import die_of
from zcampaign.dice.notation import parse
from zcampaign.dice.odds import ways
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.odds import expected
from zcampaign.rulebook.rules import span
from zcampaign.rulebook.search_odds import SearchOdds
from zcampaign.rulebook.zombie_packs import zombie_pack_size

RULES = survival_rules()


def dice_by_icepool(table, things):
    return lambda: {thing: die_of(TABLES[table], thing).mean() for thing in things}


def buildings_by_icepool():
    kept = {id: oracle.kept(TABLES[f"find.{id}"], "food", 0, 5, 2) for id in BUILDINGS}
    return {id: (die.mean(), die.probability(">", 0)) for id, die in kept.items() if die.mean()}


def pack_by_icepool():
    size = oracle.pack(stealthy=True)
    return size.mean(), size.max_outcome(), size.probability(0)


# Ours, and icepool's way to the same figures.
CASES = {
    **{
        table: (lambda table=table: expected(RULES, table), dice_by_icepool(table, list(expected(RULES, table))))
        for table in ("spawn", "find.garage", "find.gun-shop", "equipment")
    },
    "best building, Lucky and IT": (lambda: SearchOdds(RULES, ["food"]).buildings(0, 5, 2), buildings_by_icepool),
    "pack with Stealthy": (lambda: zombie_pack_size(RULES, stealthy=True), pack_by_icepool),
}


def forget():
    for cache in (ways, parse, span):
        cache.cache_clear()


@pytest.mark.parametrize("by", ["zcampaign", "icepool"])
@pytest.mark.parametrize("case", CASES)
def test_odds(benchmark, case, by):
    ours, theirs = CASES[case]
    assert ours() == theirs()
    benchmark.group = f"odds: {case}"
    benchmark.pedantic(ours if by == "zcampaign" else theirs, setup=forget, rounds=60, warmup_rounds=3)
