"""Commands on a campaign that an older version has been copied over."""

import shutil
from pathlib import Path

import pytest


@pytest.fixture
def behind(cli):
    """An import has been overwritten."""
    cli("new a.zcampaign")
    older = Path("a.zcampaign").read_bytes()
    Path("roster.csv").write_text("Gang,Name\nBin Men,Dee\n")
    assert cli("import a.zcampaign roster.csv").err == ""
    Path("a.zcampaign").write_bytes(older)


@pytest.mark.parametrize(
    "line",
    [
        "check a.zcampaign",
        "export a.zcampaign -o out.json",
        "print a.zcampaign --sheet reference -o out.pdf",
        "import a.zcampaign roster.csv --existing copy",
        "roll D6 --campaign a.zcampaign",
    ],
)
def test_every_command_warns_on_standard_error_and_keeps_its_exit_code(cli, behind, line):
    ran = cli(line)
    assert ran.code == 0 and "behind" not in ran.out
    assert ran.err.startswith("Warning: a.zcampaign is behind what this laptop has seen. It lacks 1 step, up to")


def test_the_file_that_the_warning_names_holds_what_was_imported(cli, behind):
    shutil.copyfile(cli("check a.zcampaign").err.rpartition("copy: ")[2].strip(), "a.zcampaign")
    assert cli("export a.zcampaign -o out.csv").err == ""
    assert "Dee" in Path("out.csv").read_text()


def test_a_copy_elsewhere_and_a_new_campaign_at_the_same_path_get_no_warning(cli, behind):
    Path("a.zcampaign").rename("b.zcampaign")
    cli("new a.zcampaign")
    assert cli("check a.zcampaign").err == cli("check b.zcampaign").err == ""


def test_a_version_that_was_only_looked_at_has_been_seen(cli, club):
    older = club.path.read_bytes()
    club.gang()
    assert cli("check", club.path).err == ""
    club.path.write_bytes(older)
    assert "is behind" in cli("check", club.path).err
