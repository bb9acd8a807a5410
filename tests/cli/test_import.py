from pathlib import Path

import pytest

from tests.exchange.importing.cases import Case, gangs_of, lines, workbook
from tests.exchange.importing.untidy import UNTIDY
from tests.exchange.rosters import TYPED, as_text
from zcampaign.service import Service


@pytest.fixture(autouse=True)
def files(cli, new_campaign_bytes):
    Path("c.zcampaign").write_bytes(new_campaign_bytes)
    Path("r.csv").write_bytes(as_text(TYPED, ";").encode("cp1252"))


def test_import_adds_the_gangs_and_tells_of_own_kit(cli):
    assert cli("import c.zcampaign r.csv").out.splitlines() == [
        "Added Posties: 2 members.",
        "Added Café Crew: 1 member.",
        "It was read as Windows-1252. If “Inès Faure” looks wrong, choose another encoding. The option is --encoding.",
        "Not read: “Winter league” (A1).",
    ]
    Path("Owls.tsv").write_text("Name\tKit\nOlu\tspade\n")
    assert "no “spade”, so it is kept as the club’s own item" in cli("import c.zcampaign Owls.tsv").out
    assert cli("check c.zcampaign").code == 0


def test_a_gang_that_is_already_there_needs_a_decision(cli):
    cli("import c.zcampaign r.csv")
    cli("export c.zcampaign -o r.xlsx")
    assert "already has Posties and Café Crew" in cli("import c.zcampaign r.xlsx").refusal()
    assert "Every gang" in cli("import c.zcampaign r.xlsx --existing skip").refusal()
    assert "Added Posties 2: 2 members; " in cli("import c.zcampaign r.xlsx --existing copy").out
    Path("r.csv").write_text("Gang,Name\nPOSTIES,Sam\nOwls,Olu")
    assert (
        "Added Owls: 1 member.\nLeft out, as already there: POSTIES."
        in cli("import c.zcampaign r.csv --existing skip").out
    )


def test_a_fault_adds_nothing(cli):
    before = Path("c.zcampaign").read_bytes()
    Path("r.csv").write_text("Name,Skills,Kit\nOlu,fit,spade\nSam,strnog")
    assert (
        "row 3: there is no skill called “strnog”. The nearest is “Strong”."
        in cli("import c.zcampaign r.csv").refusal()
    )
    assert "not a roster" in cli("import c.zcampaign c.zcampaign").refusal()
    assert Path("c.zcampaign").read_bytes() == before


def test_the_campaigns_own_gangs_count_towards_the_limit(cli):
    cli("import c.zcampaign r.csv")
    Path("r.csv").write_text("Gang,Name\n" + "".join(f"G{n},Olu\n" for n in range(49)))
    assert "50 gangs at most, and these would make 51" in cli("import c.zcampaign r.csv").refusal()


def gangs():
    with Service.open(Path("c.zcampaign")) as service:
        return gangs_of(service)


def imported(cli, contents, *options):
    """The gangs that a file gives with those options."""
    ran = cli("import c.zcampaign", Case("", contents, "").saved_in(Path()), *options)
    assert ran.code == 0, ran.err
    return gangs()


@pytest.mark.parametrize("case", UNTIDY, ids=str)
def test_an_untidy_roster_needs_no_option(cli, case):
    ran = cli("import c.zcampaign", case.saved_in(Path()))
    assert (ran.err, gangs()) == ("", lines(case.result))
    assert [part for part in case.told if part not in ran.out] == []


def test_encoding(cli):
    Path("Moths.csv").write_bytes("Name\nŁukasz Żuk".encode("cp1250"))
    assert "--encoding" in cli("import c.zcampaign Moths.csv").out
    assert "--encoding" not in cli("import c.zcampaign Moths.csv --encoding windows-1250 --existing copy").out
    assert gangs() == "Moths\n  £ukasz ¯uk\nMoths 2\n  Łukasz Żuk"


@pytest.mark.parametrize(
    ("contents", "option", "options", "result"),
    [
        ("Lads,Stuff\nOlu,zither", '--column "HEADING=Name"', ["--column", "lads=name"], "Olu: own-zither"),
        ("Olu\nPam", '--column "HEADING=Name"', ["--column", "A=Name"], "Olu\n  Pam"),
        ("Name,Character\nKim,Olu", '--column "Character=Name"', ["--column", "Character=Name"], "Olu"),
        (
            "Name,Job\nOlu,Sawbones\nPam,sawbones",
            '--word "Sawbones=',
            ["--word", "SAWBONES=Medic"],
            "Olu: medic\n  Pam: medic",
        ),
        ("Name,Job\nOlu,Juggler", '--word "Juggler=', ["--word", "Juggler=ignore"], "Olu"),
        ("Name,Job\nOlu,Juggler", '--word "Juggler=', ["--column", "B=Ignore"], "Olu"),
        ("Name,Kit\nOlu,armour", '--word "armour=', ["--word", "armour=flak"], "Olu: flak-armour"),
        ("Name,XP\nOlu,1\nPam,lots", "--skip-row 3", ["--skip-row", "3"], "Olu: 1xp"),
        ("Name,Olu,Pam\nAge,30,30\nXP,1,lots", "--skip-row C", ["--skip-row", "C"], "Olu: 1xp"),
    ],
)
def test_it_stops_with_the_option_that_settles_it(cli, contents, option, options, result):
    Path("Moths.csv").write_text(contents)
    assert option in cli("import c.zcampaign Moths.csv").refusal()
    assert gangs() == ""
    assert imported(cli, contents, *options) == f"Moths\n  {result}"


@pytest.mark.parametrize(
    ("contents", "options", "result"),
    [
        ("Name\nOlu\nPam\nQuin\nRo", ["--skip-row", "3-4"], "Moths\n  Olu\n  Ro"),
        ("Name,XP\nOlu,1\nTotal,1", ["--read-row", "3"], "Moths\n  Olu: 1xp\n  Total: 1xp"),
        ("Name,Olu,Pam", ["--sideways"], "Moths\n  Olu\n  Pam"),
        ("Name,Olu\nAge,30\nKit,bow", ["--upright", "--column", "Name=Name"], "Moths\n  Age\n  Kit"),
        ("Rats\nName\nOlu", ["--word", "Rats=gang"], "Rats\n  Olu"),
        ("Name,Kit\nOlu,boomstick", ["--word", "boomstick=shotgun"], "Moths\n  Olu: shotgun"),
    ],
)
def test_an_option_overrules_how_it_would_be_read(cli, contents, options, result):
    assert imported(cli, contents, *options) == result


@pytest.mark.parametrize(
    ("options", "result"),
    [
        ([], "Rats\n  Olu\nOwls\n  Quin\n  Ro"),
        (["--read-row", "3", "--skip-row", "owls!2"], "Rats\n  Olu\n  Pam\nOwls\n  Ro"),
        (["--skip-sheet", "Rats", "--read-sheet", "Bats"], "Owls\n  Quin\n  Ro\nBats\n  Sid"),
    ],
)
def test_sheets_and_their_rows_are_chosen(cli, options, result):
    sheets = {"Rats": "Name\nOlu\nPam", "Owls": "Name\nQuin\nRo", "Bats": "Name\nSid"}
    assert imported(cli, workbook(**sheets, hidden_rows=[3], hidden_sheets=["Bats"]), *options) == result


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--column Name", "takes two things with “=”"),
        ("--column Zork=Kit", "has no heading “zork”"),
        ("--column Notes=Nmae", "Name"),
        ("--skip-row seven", "is not a row"),
        ("--skip-row 99", "has nothing in row 99"),
        ("--skip-sheet Rats", "has no sheets"),
        ("--encoding klingon", "not an encoding"),
    ],
)
def test_a_mistaken_option_adds_nothing(cli, options, told):
    assert told in cli(f"import c.zcampaign r.csv {options}").refusal()
    assert gangs() == ""


def test_a_mistaken_meaning_is_not_passed_over(cli):
    Path("Moths.csv").write_text("Name,Kit\nOlu,boomstick")
    assert (
        "“shotgn” is not something that “boomstick” can mean"
        in cli("import c.zcampaign Moths.csv --word boomstick=shotgn").refusal()
    )


def test_questions_are_told_ten_at_a_time(cli):
    Path("r.csv").write_text("Name,Quality\n" + "".join(f"Olu,elite {number}\n" for number in range(14)))
    *questions, more = cli("import c.zcampaign r.csv").err.splitlines()
    assert (len(questions), more) == (10, "…and 4 more.")


def test_columns_and_words_are_remembered_only_for_the_same_headings(cli):
    imported(cli, "Lads,Job\nOlu,Sawbones", "--column", "Lads=Name", "--word", "Sawbones=Medic")
    Path("Owls.csv").write_text("JOB,lads\nsawbones,Pam")
    assert "as for an earlier file" in cli("import c.zcampaign Owls.csv").out
    assert gangs().endswith("Owls\n  Pam: medic")
    Path("Bats.csv").write_text("Name,Job\nQuin,Sawbones")
    assert "--word" in cli("import c.zcampaign Bats.csv").refusal()
