from pathlib import Path

import pytest

SAVED = Path(__file__).parents[2] / "campaign" / "saved" / "format-1"


def saved_as_ansi(sample, folder):
    text = (SAVED / sample).read_text(encoding="utf-8").replace("garden shed", "café")
    (path := folder / f"{sample}.txt").write_bytes(text.encode("cp1252"))
    return path


@pytest.mark.parametrize(
    ("sample", "presses", "word"),
    [
        ("house-rules.toml", ("House rules", "Load a pack…"), "Café"),
        ("story.zscenario", ("Scenarios", "Load a file…"), "dépôt"),
    ],
)
def test_a_preview_says_which_encoding_was_assumed(club, launch, file_dialog, tmp_path, sample, presses, word):
    file_dialog(saved_as_ansi(sample, tmp_path))
    player = launch(club.path)
    player.press("Rules", *presses)
    assert word in player.text() and f"{sample}.txt was read as Windows-1252." in player.text()


def test_a_guest_is_also_told_which_encoding_was_assumed(launch, file_dialog, tmp_path):
    file_dialog(saved_as_ansi("story.zscenario", tmp_path))
    guest = launch()
    guest.menu("Write a scenario for a club", "Change a scenario file…")
    assert "was read as Windows-1252." in guest.text()
