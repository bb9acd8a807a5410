"""Figures in the rules' own text follow the house rules."""

import pytest

from zcampaign.reports.rules.in_force import house_rules_in_force
from zcampaign.rulebook.files.house_rules_file import load_house_rules_file, save_house_rules_file
from zcampaign.rulebook.files.loading import survival_rules


@pytest.fixture
def ours(tmp_path):
    def ours(text):
        (path := tmp_path / "ours.toml").write_text(text, encoding="utf-8")
        return survival_rules().with_house(load_house_rules_file(path, survival_rules()).house)

    return ours


def said(rules):
    pack = rules.pack
    sections = (pack.backgrounds, pack.skills, pack.switches, pack.rulings, pack.reminders)
    texts = [entry.text for section in sections for entry in section.values()]
    return "\n".join(texts + [switch.otherwise for switch in pack.switches.values()])


@pytest.mark.parametrize(
    ("change", "was", "now"),
    [
        ("numbers.hungry_ap = -2", "has −1 AP", "has −2 AP"),
        ("numbers.hungry_days_to_leave = 5", "hungry day 3", "hungry day 5"),
        ("numbers.late_turn = 2", "on turn 3", "on turn 2"),
        ("numbers.spawn_at = 8", "takes 10 off", "takes 8 off"),
        ("numbers.fed_by_cook = 3", "a ration feeds 2", "a ration feeds 3"),
        ("numbers.it_worth_with_expert = 3", "IT counts as 2", "IT counts as 3"),
        ("numbers.mech_worth_with_mechanic = 4", "MECH counts as 2", "MECH counts as 4"),
        ("numbers.flamethrower_sound = 3", "scores 1 sound", "scores 3 sound"),
        ("skills.fast.modifiers.move = 3", "+2 cm on every move", "+3 cm on every move"),
        ("skills.coward.modifiers.morale = -2", "−1 on own morale", "−2 on own morale"),
        ('items.shotgun.among = ["non-heavy-weapon"]', "the shotgun, rifle and assault", "are the rifle and assault"),
        (
            'tables."skill.nerve".rows = [{on = "1", gives=[{id = "coward"}]}, {on = "2-6", gives=[{id = "brave"}]}]',
            "D6: 1–3 Coward; 4–6 Brave",
            "D6: 1 Coward; 2–6 Brave",
        ),
        ('tables."find.garage".rows = [{on = "1-10"}]', "finds 2 fuel", "garage finds stand as edited"),
    ],
)
def test_a_text_follows_a_house_rule(ours, change, was, now):
    assert was in said(survival_rules())
    assert now in said(ours(change)) and was not in said(ours(change))


def test_no_shipped_blank_is_left_unfilled():
    assert "{" not in said(survival_rules())


def test_the_reference_lists_a_switch_with_the_clubs_figure_and_no_change_that_was_not_made(ours):
    rules = ours('house-rules.switched_on = ["hard-times"]\nnumbers.hungry_ap = -2\nnumbers.fed_by_cook = 3')
    (title, text), *figures = house_rules_in_force(rules)
    assert (title, "has −2 AP" in text, len(figures)) == ("Hard times", True, 2)


def test_a_saved_rules_pack_keeps_its_blanks_and_braces_that_name_nothing_stay(ours, tmp_path):
    rules = ours('reminders.ours = { name = "Ours", text = "At {spawn_at} shout {boo} {__class__}" }')
    save_house_rules_file(path := tmp_path / "saved.toml", rules, "Ours")
    again = ours(path.read_text(encoding="utf-8") + "\n[numbers]\nspawn_at = 7")
    assert again.pack.reminders["ours"].text == "At 7 shout {boo} {__class__}"
