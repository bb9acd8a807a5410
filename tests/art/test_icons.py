import pytest

from zcampaign.art import icons
from zcampaign.errors import Refusal
from zcampaign.rulebook.checking.checks import check
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.rules import USUAL_ICONS


def with_changes(**changes):
    return survival_rules().with_house(HouseRules(changes=changes))


def test_every_emblem_and_usual_icon_has_an_outline():
    assert all(icons.outline(name) for name in (*icons.EMBLEMS, *USUAL_ICONS.values()))


@pytest.mark.parametrize("section", ["items", "qualities", "backgrounds", "skills", "buildings", "noises"])
def test_every_shipped_entry_names_its_own_icon(section):
    assert [id for id, entry in getattr(survival_rules().pack, section).items() if not entry.icon] == []


def test_an_entry_with_no_icon_has_the_shipped_one_or_that_of_its_kind():
    rules = with_changes(
        items={
            "food": {"name": "grub", "kind": "supply"},
            "tank": {"name": "tank", "kind": "vehicle"},
            "horn": {"name": "horn", "kind": "supply", "icon": "bugle"},
        },
        noises={"horn": {"name": "horn", "points": 2}},
    )
    assert [rules.icon(id) for id in ("food", "tank", "horn", "shot")] == [
        "food-drumstick",
        "car-side",
        "bugle",
        "pistol",
    ]
    assert rules.icon("horn", "noises") == "volume-high"


def test_an_unknown_icon_is_refused_by_name():
    with pytest.raises(Refusal, match=r"skills\.sly: there is no icon called “foxy”"):
        check(with_changes(skills={"sly": {"name": "Sly", "icon": "foxy"}}))
