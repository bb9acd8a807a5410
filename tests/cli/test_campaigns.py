import json
import random
from pathlib import Path

import pdfplumber
import pytest

from tests.campaign.failures import as_a_plain_user, edit, files_in, needs_posix, zero_table
from zcampaign.campaign.storage.backups.make_and_restore import back_up
from zcampaign.rulebook.files.loading import DATA

PACK = DATA / "packs" / "survival.toml"


def exported(cli, path):
    assert cli("export -o out.json", path).code == 0
    return json.loads(Path("out.json").read_bytes())


def printed(cli, *args):
    assert cli("print -o out.pdf", *args).code == 0
    with pdfplumber.open("out.pdf") as pdf:
        return "\n".join(page.extract_text() for page in pdf.pages), sorted(map(round, pdf.pages[0].bbox[2:]))


def test_a_new_campaign_is_named_as_asked_or_after_its_file(cli):
    cli("new", "Long Winter.zcampaign")
    cli("new b.zcampaign --name", "Zoë’s")
    assert cli("check", "Long Winter.zcampaign").out == "Long Winter.zcampaign is sound: Long Winter, day 1.\n"
    assert (exported(cli, "b.zcampaign")["name"], exported(cli, "b.zcampaign")["gangs"]) == ("Zoë’s", [])


def test_a_sample_is_left_mid_game_and_its_seed_repeats_it(cli, sample):
    cli("sample again.zcampaign --gangs 2 --days 2 --seed 1")
    again = exported(cli, "again.zcampaign")
    assert (len(again["gangs"]), again["day"]) == (2, 2)
    assert again["turn"]
    assert again == exported(cli, sample)
    assert cli("check again.zcampaign").code == 0


def test_print_gives_the_sheets_gangs_and_paper_asked_for(cli, club):
    club.gang("Bin Men")
    club.gang("Zoë’s Lot")
    text, size = printed(cli, club.path, "--sheet", "Roster", "--gang", "zoë's lot", "--paper", "Letter")
    assert ("Zoë’s Lot" in text, "Bin Men" in text, size) == (True, False, [612, 792])
    text, size = printed(cli, club.path, "--paper", "a4")
    assert ("Zoë’s Lot" in text, "Bin Men" in text, size) == (True, True, [595, 842])


@needs_posix
def test_a_read_only_campaign_still_prints_exports_and_checks(cli, sample_bytes, sample):
    def outputs(campaign, folder):
        lines = [("print", "-o", folder / "out.pdf"), ("export", "-o", folder / "out.json"), ("check",)]
        assert [cli(*line, campaign).code for line in lines] == [0, 0, 0]
        return (folder / "out.json").read_bytes()

    usual = outputs(sample, sample.parent)
    with as_a_plain_user() as folder:
        (shelf := folder / "shelf").mkdir()
        (campaign := shelf / sample.name).write_bytes(sample_bytes)
        campaign.chmod(0o444)
        shelf.chmod(0o555)
        assert outputs(campaign, folder) == usual
        assert (folder / "out.pdf").read_bytes().startswith(b"%PDF")
        assert "s.zcampaign is read-only" in cli("check", campaign).out


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("new s.zcampaign", "already exists"),
        ("sample s.zcampaign", "already exists"),
        ("print s.zcampaign -o s.zcampaign --sheet tracker", "is a campaign"),
        ("print s.zcampaign -o s.zcampaign-journal --sheet tracker", "is a campaign’s name"),
        ("print s.zcampaign -o new.zcampaign --sheet tracker", "is a campaign’s name"),
        ("print s.zcampaign -o no/out.pdf --sheet tracker", "its folder does not exist"),
        pytest.param("x" * 300, "There is no command", id="a long word", marks=needs_posix),
        ("export s.zcampaign -o s.zcampaign", "is a campaign"),
        ("export s.zcampaign -o out.txt", "must end in .json"),
        ("export s.zcampaign -o no/out.json", "its folder does not exist"),
        ("export s.zcampaign -o .", "is a folder"),
        ("export s.zcampaign", "Missing option"),
        ("new no/new.zcampaign", "its folder does not exist"),
        ("new new.zcampaign --name=", "cannot be empty"),
        ("sample new.zcampaign --gangs 51", "from 1 to 50"),
        ("sample new.zcampaign --days 0", "from 1 to"),
        ("sample new.zcampaign --days many", "--days"),
        ("check none.zcampaign", "There is no campaign"),
        ("check none.toml", "cannot be read"),
        ("print s.zcampaign -o out.pdf --sheet rooster", "Did you mean “roster”?"),
        ("print s.zcampaign -o out.pdf --sheet x", "Choose from roster"),
        ("print s.zcampaign -o out.pdf --paper a5", "letter"),
        ("print s.zcampaign -o out.pdf --blank-cards", "goes with --sheet cards"),
        ("smaple new.zcampaign", "Did you mean “sample”?"),
        ("chekc", "Did you mean “check”?"),
        ("s.zcampaign check", "A command comes before its file"),
        ("--verbose", "No such option"),
    ],
)
def test_a_mistake_gets_one_plain_line_and_writes_nothing(cli, sample, line, message):
    before = files_in(sample.parent)
    assert message in cli(line).refusal()
    assert files_in(sample.parent) == before


def test_a_mistyped_gang_gets_the_nearest_name(cli, club):
    club.gang("Bin Men")
    assert "Did you mean “Bin Men”?" in cli("print -o out.pdf --gang Binmen", club.path).refusal()


def test_check_lists_a_campaigns_faults(cli, club):
    club.gang(food=8)
    edit(club.path, "UPDATE stock SET amount = 9")
    ran = cli("check", club.path)
    assert ran.code == 1
    assert ran.err == "test.zcampaign has 1 fault:\nBin Men have 9 food, but the ledger comes to 8.\n"


def test_a_damaged_campaign_is_reported_with_its_backup(cli, sample):
    backup = back_up(sample)
    zero_table(sample, "member")
    cause, offer = cli("check", sample).err.splitlines()
    assert "s.zcampaign is damaged" in cause
    assert offer.endswith(str(backup.path))


GARBLINGS = {
    "an id in the ledger": ("UPDATE entry SET item = 'fnod' WHERE item = 'food'", "export -o out.xlsx"),
    "a figure that has become text": ("UPDATE campaign SET day = 'x'", "print -o out.pdf"),
    "a name that has become bytes": ("UPDATE gang SET name = CAST(name AS BLOB)", "import r.csv"),
    "a list that has become a figure": ("UPDATE member SET skills = '5'", "check"),
    "a letter in the journal": ("UPDATE line SET text = CAST(x'ff' AS TEXT)", "export -o out.json"),
}


@pytest.mark.parametrize(("garbling", "line"), GARBLINGS.values(), ids=GARBLINGS)
def test_damage_that_is_met_half_way_is_reported_with_the_backup(cli, sample, garbling, line):
    Path("r.csv").write_text("Name\nDee\n")
    backup = back_up(sample)
    edit(sample, garbling)
    before = files_in(sample.parent)
    command, *rest = line.split()
    cause, offer = cli(command, sample, *rest).err.splitlines()
    assert "is damaged" in cause and offer.endswith(str(backup.path))
    assert files_in(sample.parent) == before


def test_any_garbled_byte_is_either_harmless_or_called_damage(cli, sample, sample_bytes):
    dice, refused = random.Random(1), 0
    for at in dice.sample([at for at in range(100, len(sample_bytes)) if sample_bytes[at]], 40):
        sample.write_bytes(sample_bytes[:at] + bytes([sample_bytes[at] ^ 1]) + sample_bytes[at + 1 :])
        if (ran := cli("export -o out.json", sample)).code:
            assert "damaged" in ran.refusal()
            refused += 1
    assert refused


def test_a_fault_in_the_program_is_not_blamed_on_a_sound_campaign(cli, sample, monkeypatch):
    monkeypatch.setattr("zcampaign.exchange.json_export.overview", lambda state: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        cli("export -o out.json", sample)


def test_check_lists_what_a_pack_of_house_rules_changes(cli):
    Path("ours.toml").write_text("[numbers]\nsilence = 3\n", encoding="utf-8")
    said = ["ours.toml is a sound pack of house rules: ours.", "  Sound lost in a silent turn: 3 (was 2)"]
    assert cli("check ours.toml").out.splitlines() == said


def test_check_passes_a_sound_pack_and_names_the_entry_of_a_bad_one(cli):
    assert "is a sound rules pack" in cli("check", PACK).out
    Path("bad.TOML").write_bytes(PACK.read_bytes().replace(b'{ id = "office" }', b'{ id = "ofice" }'))
    ran = cli("check bad.TOML")
    assert ran.code == 1
    assert ran.err.startswith("bad.TOML: tables.building")
    assert "“ofice”" in ran.err
