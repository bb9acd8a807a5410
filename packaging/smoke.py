"""Tries a built app as a player's machine would run it: from a copy outside the checkout, without Python."""

import os
import shutil
import subprocess
import sys
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2

from zcampaign.campaign.storage.backups.make_and_restore import HOME_VARIABLE

_SECONDS = 180
_CAMPAIGN = "Zoë’s club #2.zcampaign"
# Between them, the names load every font that the sheets use, and the reordering of right-to-left text.
_ROSTER = "Gang,Name\nBin Men,Priya\nBin Men,سلمى\nBin Men,דנה\nBin Men,生存\nBin Men,Nguyễn ☺\n"


def run(app: Path) -> None:
    with TemporaryDirectory(prefix="zcampaign smoke ") as name:
        folder = Path(name)
        programs = _programs(shutil.copytree(app, folder / app.name, symlinks=True))

        def zcampaign(*args: str, says: str = "", program: Path = programs[0]) -> None:
            _expect(says, _output([str(program), *args], folder))

        zcampaign("--version", says=version("zcampaign"))
        zcampaign("roll", "find.garage", "--dice", "10,3", "--json", says='"car"')
        zcampaign("new", _CAMPAIGN, "--name", "Route 66")
        (folder / "roster.csv").write_text(_ROSTER, encoding="utf-8")
        zcampaign("import", _CAMPAIGN, "roster.csv")
        zcampaign("print", _CAMPAIGN, "-o", "roster.pdf", "--sheet", "roster")
        with closing(pypdfium2.PdfDocument(folder / "roster.pdf")) as pdf:
            _expect("Priya", pdf[0].get_textpage().get_text_range())
        zcampaign("export", _CAMPAIGN, "-o", "roster.xlsx")
        zcampaign("new", "copy.zcampaign", "--name", "Copy")
        zcampaign("import", "copy.zcampaign", "roster.xlsx")  # which loads the readers of every kind of workbook
        zcampaign("--self-test", _CAMPAIGN, says="Route 66")

        zcampaign("sample", "sample.zcampaign", "--days", "3", "--seed", "1")
        zcampaign("print", "sample.zcampaign", "-o", "pack.pdf")
        zcampaign("export", "sample.zcampaign", "-o", "club.html")
        _expect("The rules in force", (folder / "club.html").read_text(encoding="utf-8"))
        zcampaign("--self-test", "sample.zcampaign", program=programs[-1])
        zcampaign("check", "sample.zcampaign", says="is sound")


def _programs(app: Path) -> list[Path]:
    """The command line's first and the window's last. Only on Windows are they two."""
    if sys.platform == "win32":
        return [app / "zcampaign.exe", app / "zcampaign-window.exe"]
    return [app / ("Contents/MacOS/zcampaign" if sys.platform == "darwin" else "zcampaign")]


def _output(command: list[str], folder: Path) -> str:
    print("+", ascii(" ".join([Path(command[0]).name, *command[1:]]))[1:-1], flush=True)
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "VIRTUAL_ENV"))}
    environment[HOME_VARIABLE] = str(folder / "backups")
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        environment["QT_QPA_PLATFORM"] = "offscreen"
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, errors="replace", timeout=_SECONDS
    )
    if done.returncode:
        sys.exit(f"The built app failed, with code {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def _expect(wanted: str, text: str) -> None:
    if wanted not in text:
        sys.exit(f"The built app should have given “{wanted}”, and gave:\n{text}")
