"""A form is saved over what another window has done since it opened."""

import pytest
from msgspec.structs import replace

from zcampaign.errors import Refusal
from zcampaign.merging import OpenEdit
from zcampaign.play.gangs.members import Details

WALT = Details("Walt", "16-40", "male", "green", "cook", ("lucky", "strong"))


def test_each_side_keeps_the_fields_that_it_changed():
    typed, saved = replace(WALT, notes="Limps"), replace(WALT, experience=3)
    assert OpenEdit(WALT).merged(typed, saved) == replace(WALT, notes="Limps", experience=3)


@pytest.mark.parametrize(
    ("opened", "typed", "saved", "merged"),
    [
        (1, 1, 2, 2),
        (1, 2, 2, 2),
        (["a", "b"], ["a", "b", "c"], ["b", "d"], ["b", "c", "d"]),
        (["a"], ["a", "b", "c"], ["a", "b"], ["a", "b", "c"]),
        (["can", "can", "axe"], ["can", "can"], ["can", "axe"], ["can"]),
        ({"a": 1, "b": 1}, {"b": 1}, {"a": 1, "b": 1, "c": 2}, {"b": 1, "c": 2}),
        ([{"on": 1}, {"on": 2}], [{"on": 5}, {"on": 2}], [{"on": 1}, {"on": 6}], [{"on": 5}, {"on": 6}]),
    ],
)
def test_changes_that_do_not_meet_are_merged(opened, typed, saved, merged):
    assert OpenEdit(opened).merged(typed, saved) == merged


@pytest.mark.parametrize(
    ("opened", "typed", "saved", "said"),
    [
        (1, 2, 0, "changed “Kit” to “0”"),
        ("a", "b", "", "cleared “Kit”"),
        (["axe"], ["red axe"], ["blunt axe"], "changed “Kit” to “blunt axe”"),
        ([{"on": 1}], [{"on": 2}], [{"on": 3}], "changed “Kit” too"),
        ([{"on": 1}], [{"on": 2}], [{"on": 0}, {"on": 1}], "changed “Kit” too"),
    ],
)
def test_a_clash_is_refused_once(opened, typed, saved, said):
    edit = OpenEdit(opened, "kit")
    with pytest.raises(Refusal, match=said):
        edit.merged(typed, saved)
    assert edit.merged(typed, saved) == typed


def test_a_value_that_has_changed_again_is_shown_again():
    edit = OpenEdit(WALT)
    for name in ("Wally", "Walter"):
        with pytest.raises(Refusal, match=f"“Name” to “{name}”"):
            edit.merged(replace(WALT, name="W"), replace(WALT, name=name))
