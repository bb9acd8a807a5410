"""Builds the app for this system, tries it, and packs it. `start.py build` runs this."""

import argparse
import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import smoke

_HERE = Path(__file__).resolve().parent
_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def main() -> None:
    parser = argparse.ArgumentParser(prog="start.py build", description="Build the app, try it, and pack it.")
    parser.add_argument("folder", nargs="?", type=Path, default=_HERE.parent / "dist", help="by default, dist")
    folder = parser.parse_args().folder.resolve()
    app = folder / ("zcampaign.app" if _SYSTEM == "macos" else "zcampaign")
    # PyInstaller empties its output folder without asking, and the checkout itself has a folder of this name.
    if (earlier := folder / "zcampaign").exists() and not (earlier / "_internal").is_dir():
        sys.exit(f"{earlier} is not an earlier build, and would be replaced. Name another folder.")
    if kept := next(folder.glob("zcampaign/*.zcampaign"), None):
        sys.exit(f"{kept} would be lost with the earlier build. Move it first.")

    with TemporaryDirectory() as work:
        options = ["--noconfirm", "--log-level", "WARN", "--workpath", work, "--distpath", str(folder)]
        print("Building. This takes a few minutes.", flush=True)
        if subprocess.call([sys.executable, "-m", "PyInstaller", *options, str(_HERE / "zcampaign.spec")], cwd=work):
            sys.exit("The build failed; PyInstaller's reason is above.")
    smoke.run(app)
    name = f"zcampaign-{version('zcampaign')}-{_SYSTEM}-{platform.machine().lower()}"
    # Unlike zip, tar keeps links and the right to run a file.
    archive = shutil.make_archive(str(folder / name), "zip" if _SYSTEM == "windows" else "gztar", folder, app.name)
    print(f"Built and tried {app}\nPacked as {archive}")


if __name__ == "__main__":
    main()
