import pytest

from zcampaign.art import icons
from zcampaign.errors import Refusal
from zcampaign.reports.rules.in_force import entry_badge, table_badge
from zcampaign.rulebook import companions
from zcampaign.rulebook.checking.checks import check
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.house import CHANGEABLE, HouseRules, section_of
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


@pytest.mark.parametrize("id", companions.available())
def test_a_companions_icons_exist_and_are_for_its_own_sections(id):
    companion, _ = companions.shipped(id)
    assert {companion.about.icon, *companion.about.icons.values()} <= icons.names()
    assert companion.about.icons.keys() <= {article.section for article in companion.articles.values()}


def test_every_entry_and_table_has_a_badge_that_can_be_drawn_with_every_companion_on():
    rules = companions.with_companions(survival_rules(), companions.available())
    badges = [entry_badge(rules, section, id) for section in CHANGEABLE for id in section_of(rules.pack, section)]
    badges += [table_badge(rules, id) for id in rules.tables]
    assert all(icons.outline(badge.icon) for badge in badges)
