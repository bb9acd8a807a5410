"""Packs and companions' records have versions, and what is saved changes only on purpose."""

from hashlib import sha256

import pytest
from msgspec import Struct, structs

from tests.campaign import shapes
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.campaign.storage import checking, migrating
from zcampaign.engine.runner import Runner
from zcampaign.errors import FileTrouble
from zcampaign.play.rules import companion_switch, house_rules
from zcampaign.rulebook.companions import available
from zcampaign.rulebook.editing.edits import Edit
from zcampaign.rulebook.files import versions
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.files.shapes import plain
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.pack import Gain, Item, Row, Table


def test_saved_shapes_are_as_the_snapshot_has_them():
    assert shapes.shapes() == shapes.SNAPSHOT.read_text(encoding="utf-8").splitlines(), "see docs/formats.md"


def test_the_migration_of_format_1_is_frozen():
    text = (migrating.MIGRATIONS / "format_1.py").read_text(encoding="utf-8")
    assert sha256(text.encode()).hexdigest() == "1ca51a4a672739da5a9cc09bcb90d99aecd8276a346fa83cdf3c7ddf0f4f50a4"


def test_each_version_of_a_pack_says_what_it_changed():
    for about in (survival_rules().shipped.about, *available().values()):
        assert list(versions.changes_of(about.id)) == list(range(2, about.version + 1))


@pytest.fixture
def next_release(monkeypatch):
    """Its survival pack has a dearer car, an axe, and a table that gives a ghillie suit."""

    def release():
        pack = survival_rules().shipped
        version = pack.about.version + 1
        newer = structs.replace(
            pack,
            about=structs.replace(pack.about, version=version),
            items=pack.items | {"car": structs.replace(pack.items["car"], cost=4), "axe": Item("axe", "weapon")},
            tables=pack.tables | {"hide": Table("hide", "D2", (Row("1-2", (Gain("ghillie-suit"),)),))},
        )
        monkeypatch.setitem(versions.CHANGES, "survival", versions.CHANGES["survival"] | {version: "cars burn 4"})
        monkeypatch.setattr(versions, "survival_rules", lambda: type(survival_rules())(newer, HouseRules()))

    return release


def change_item(club, id, **changes):
    club.run(house_rules.edit_rules, (Edit("items", id, plain(survival_rules().items[id]) | changes),))


def rules(club):
    return club.read(lambda state: state.rules)


def test_an_upgrade_keeps_house_rules_and_companions_and_says_once_what_changed(club, next_release):
    club.switch("hard-times")
    change_item(club, "van", cost=1)
    club.run(companion_switch.switch_companion, "z-dayz", True)
    before = club.journal()
    next_release()
    club.reopen()
    club.reopen()
    now = rules(club)
    assert (now.items["car"].cost, now.items["van"].cost, "axe" in now.items) == (4, 1, True)
    assert now.switched_on("hard-times") and list(now.pack.companions) == ["z-dayz"]
    assert club.journal()[:-1] == before
    assert club.journal()[-1].text == "The rules are updated, from now on. Survival campaign: cars burn 4."


def test_an_upgrade_says_where_a_house_rule_stands_in_its_way(club, next_release):
    change_item(club, "car", cost=1)
    next_release()
    club.reopen()
    assert rules(club).items["car"].cost == 1
    assert club.journal()[-1].text.endswith("The club’s own house rule still stands for Car.")


def test_an_upgrade_is_no_step_of_undo_and_costs_no_redo(club, next_release):
    club.switch("hard-times")
    club.gang()
    Runner(club.file).undo()
    next_release()
    club.reopen()
    runner = Runner(club.file)
    assert runner.redo().lines == ("Redone: adding Bin Men",)
    runner.undo()
    assert runner.undo().lines == ("Undone: house rule “Hard times”",)
    assert (rules(club).items["car"].cost, club.read(checking.faults)) == (4, [])


def test_an_upgrade_that_clashes_with_a_house_rule_waits_and_says_why(club, next_release):
    change_item(club, "ghillie-suit", retired=True)
    next_release()
    club.reopen()
    club.reopen()
    said = [line.text for line in club.journal() if "not updated" in line.text]
    assert rules(club).items["car"].cost == 2 and len(said) == 1 and "ghillie-suit" in said[0]
    club.run(house_rules.revert_rule, "items", "ghillie-suit")
    club.reopen()
    assert rules(club).items["car"].cost == 4


def test_a_record_of_an_older_shape_is_upgraded_as_it_is_read(club):
    class Old(Struct):
        hp: int

    class New(Struct):
        health: list[int]

    old = RecordStore("test.house-rules", Old)
    new = RecordStore("test.house-rules", New, (lambda value: {"health": [value["hp"], 10]},))
    with club.file.writing() as session:
        state = State(session)
        old.put(state, 1, Old(7))
        assert new.get(state, 1) == New([7, 10])
        new.put(state, 1, New([8, 10]))
        assert new.get(state, 1) == New([8, 10])
        with pytest.raises(FileTrouble, match="newer zcampaign"):
            old.get(state, 1)
