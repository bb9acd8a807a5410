import pytest

from tests.campaign.failures import edit
from zcampaign.campaign import attachments
from zcampaign.campaign.storage.checking import faults
from zcampaign.engine.runner import Runner
from zcampaign.errors import FileTrouble
from zcampaign.play.gangs import stores

EDITS = {
    "UPDATE stock SET amount = 9": "Bin Men have 9 food, but the ledger comes to 8.",
    "DELETE FROM entry": "Bin Men have 8 food, but the ledger comes to 0.",
    "UPDATE kit SET item = 'laser'": "“laser” is in use but not in the rules.",
    "UPDATE line SET day = 'x'": "“day” of “line” holds the wrong kind of value",
    "UPDATE campaign SET name = x'41'": "“name” of “campaign” holds the wrong kind of value",
    "PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = replace(sql, '>= 0', '>= 1')": "is not defined",
    "DELETE FROM member": "refers to a missing member",
    "UPDATE vehicle SET photo = 'lost'": "of “vehicle” refers to a missing",
    "DELETE FROM kit": "cannot be undone",
    "UPDATE member SET name = 'Eve'": "cannot be undone",
    "UPDATE action SET changes = '[' WHERE standing = 'done'": "cannot be undone",
    "UPDATE action SET changes = replace(changes, 'cause', 'why') WHERE standing = 'undone'": "cannot be redone",
    "UPDATE action SET seat = 'x'": "“seat” of “action” holds the wrong kind of value",
    "UPDATE event SET action_id = 999 WHERE id = 1": "refers to a missing action",
    "UPDATE event SET facts = '{' WHERE id = 1": "Event 1 of its history cannot be read.",
    "UPDATE event SET kind = 'other' WHERE id = 1": "Event 1 of its history cannot be read.",
    "UPDATE keepsake SET data = x'00' WHERE data = CAST('photo' AS BLOB)": "a photo or its rules cannot be read",
}


@pytest.fixture
def played(club):
    gang = club.gang(food=8)
    club.member(gang, "Dee", kit=["pistol"])
    club.run(stores.set_stock, gang, {"food": 3})
    Runner(club.file).undo()
    with club.file.writing() as session:
        attachments.keep(session, b"photo")
    return club


def test_a_campaign_with_steps_to_undo_and_redo_is_sound(played):
    assert played.read(faults) == []


@pytest.mark.parametrize(("change", "fault"), EDITS.items())
def test_a_change_made_outside_the_app_is_found(played, change, fault):
    edit(played.path, change)
    [found] = played.read(faults)
    assert fault in found


def test_a_garbled_journal_line_is_found(played):
    edit(played.path, "UPDATE line SET text = CAST(x'ff' AS TEXT) WHERE id = 2")
    with pytest.raises(FileTrouble, match="is damaged"):
        played.read(faults)
