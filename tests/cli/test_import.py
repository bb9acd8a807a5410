from pathlib import Path

import pytest

from tests.exchange.rosters import TYPED, as_text


@pytest.fixture(autouse=True)
def files(cli):
    cli("new c.zcampaign")
    Path("r.csv").write_bytes(as_text(TYPED, ";").encode("cp1252"))


def test_import_adds_the_gangs_and_tells_of_own_kit(cli):
    assert cli("import c.zcampaign r.csv").out.splitlines() == [
        "Added Posties: 2 members.",
        "Added Café Crew: 1 member.",
        "It was read as Windows-1252. If “Inès Faure” looks wrong, choose another encoding (--encoding).",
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
