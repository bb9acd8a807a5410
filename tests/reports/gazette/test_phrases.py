"""The phrasings as data, and the pen that takes them in turn."""

import re

import pytest

from zcampaign.art import icons
from zcampaign.reports.gazette.phrases import Pen, fill, kinds, nths, possessive

FORMS = ("line", "headline", "lead")
WAYS = [(id, form, way) for id, kind in kinds().items() for form in FORMS for way in getattr(kind, form)]


def test_every_phrasing_is_well_made():
    for id, form, way in WAYS:
        assert not re.search(r"\b[Tt]he \{gangs?\}|\b[Aa] \{nth\}|['\"]|\{he\} (was|is|has)\b", way, re.I), way
        assert form == "headline" or way.endswith((".", "{text}")), way
        assert getattr(kinds()[id], form).count(way) == 1, way
    for kind in kinds().values():
        assert icons.outline(kind.icon) and (kind.lead or not kind.headline)


@pytest.mark.parametrize("seed", [0, 7])
def test_no_phrasing_comes_again_until_all_have_been_used(seed):
    blanks = {"gang": "Crows", "gangs": "Crows’", "things": "3 food", "items": "three items"}
    pen, count = Pen(seed), len(kinds()["haul"].line)
    written = [pen.write("haul", "line", blanks) for _ in range(count + 1)]
    assert len(set(written)) == count >= 4 * 12 and written[-1] == written[0]


def test_a_phrasing_is_passed_over_for_an_empty_blank_or_a_numeral_at_its_start():
    pen = Pen(0)
    blanks = {"turns": "three turns", "turn": "three", "buildings": "two buildings", "zombies": "18 zombies"}
    assert all(pen.write("game", "lead", blanks | {"place": ""})[0].isupper() for _ in range(20))


def test_names_are_put_in_as_they_are():
    assert fill("{name} met {Count}", {"name": "de {Souza}", "count": "two"}) == "de {Souza} met Two"
    assert (possessive("Crows"), possessive("The Quiz Team")) == ("Crows’", "The Quiz Team’s")
    assert [nths(count)["a_nth"] for count in (3, 8, 11, 12)] == ["a third", "an eighth", "an 11th", "a 12th"]
