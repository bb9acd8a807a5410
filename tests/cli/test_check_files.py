from pathlib import Path

import pytest

SAVED = Path(__file__).parents[1] / "campaign" / "saved" / "format-1"


@pytest.mark.parametrize("name", ["story.zscenario", "story.zscenario.txt", "message.txt", "story.json"])
def test_a_scenario_file_is_checked_whatever_its_ending(cli, name):
    Path(name).write_bytes((SAVED / "story.zscenario").read_bytes())
    assert cli(f"check {name}").out == f"{name} is a sound scenario file: The dépôt and The bridge.\n"


@pytest.mark.parametrize(("sample", "name"), [("story.zscenario", "The dépôt"), ("house-rules.toml", "Mardi à Lyon")])
def test_check_says_when_letters_depend_on_the_encoding(cli, sample, name):
    text = (SAVED / sample).read_text(encoding="utf-8").replace("Tuesday club", name)
    Path(f"{sample}.txt").write_bytes(text.encode("cp1252"))
    said = cli(f"check {sample}.txt").out
    assert name in said and f"{sample}.txt was read as Windows-1252." in said
