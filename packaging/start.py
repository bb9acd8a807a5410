#!/usr/bin/env python3
"""Set up a checkout and run it, with nothing but Python.

start.py [ARGS]          zcampaign itself; without ARGS, the window
start.py test [ARGS]     pytest
start.py bench [ARGS]    pytest on tests/benchmarks
start.py lint            ruff, mypy and import-linter
start.py build [FOLDER]  the app for this system, smoke-tested, in dist or FOLDER
"""

import ctypes
import importlib.util
import json
import os
import re
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

# The whole file keeps to Python 3.6 syntax, so that an old Python gets as far as this message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"zcampaign needs Python 3.11 or later, and this is {sys.version.split()[0]}. Run it with a newer one.")

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
STAMP = VENV / "installed.json"
CONSTRAINTS = "packaging/constraints.txt"
WINDOWS = sys.platform == "win32"

WINDOWLESS = {"new", "sample", "print", "roll", "odds", "check", "export", "import", "lint"}
CHECKS = {
    "test": [["pytest", "--numprocesses=auto", "--maxprocesses=4"]],
    "bench": [["pytest", "tests/benchmarks"]],
    "lint": [["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"]],
}

# What Qt's wheels link to but do not carry, each with its Debian package. The rest comes along with these.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X_LIBRARIES = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libSM.so.6": "libsm6",
}
WAYLAND_LIBRARIES = {"libwayland-cursor.so.0": "libwayland-cursor0"}

BROWSER_VARIABLE = "ZCAMPAIGN_TEST_BROWSER"
BROWSERS_ON_PATH = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"]
BROWSERS_ON_WINDOWS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"]
BROWSERS_ON_MACOS = ["Chromium", "Google Chrome", "Microsoft Edge"]
NO_BROWSER = (
    "The tests of web pages need Chromium, Google Chrome or Microsoft Edge. "
    f"If one is installed in an unusual place, set {BROWSER_VARIABLE} to its program."
)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(command: list[str]) -> bool:
    """Run a set-up step. It writes to stderr, so that even a first `roll --json` prints only JSON."""
    say("+ " + " ".join(command))
    return subprocess.call(command, cwd=ROOT, stdout=sys.stderr) == 0


def program(name: str) -> Path:
    return VENV / "Scripts" / f"{name}.exe" if WINDOWS else VENV / "bin" / name


def is_debian() -> bool:
    """True on Debian and its descendants. Finding apt-get is not enough: other systems package it too."""
    return Path("/etc/debian_version").exists()


def install_system_packages(packages: list[str], lack: str) -> None:
    """Install Debian packages, or stop with `lack`, which says what is missing."""
    if not is_debian():
        sys.exit(f"{lack}\nInstall what is missing with your system's package manager, then try again.")
    install = ["apt-get", "install", "-y", "--no-install-recommends", *packages]
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    say(lack)
    if not sudo or shutil.which("sudo"):
        # One unreachable source fails the update, though the install may well work.
        succeeds([*sudo, "apt-get", "update", "-qq"])
        if succeeds([*sudo, *install]):
            return
    sys.exit(f"Run this as root, then try again:\n  apt-get update && {' '.join(install)}")


def needed_libraries(args: list[str]) -> dict[str, str]:
    if sys.platform != "linux" or (args and args[0] in WINDOWLESS) or {"--help", "-h", "--version"} & set(args):
        return {}
    if args[:1] == ["build"]:  # The app carries some of these, whatever display it is built on.
        return QT_LIBRARIES | X_LIBRARIES
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    if chosen.startswith("wayland") or (not chosen and os.environ.get("WAYLAND_DISPLAY")):
        return QT_LIBRARIES | WAYLAND_LIBRARIES
    if chosen.startswith("xcb") or (not chosen and os.environ.get("DISPLAY")):
        return QT_LIBRARIES | X_LIBRARIES
    return QT_LIBRARIES


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def prepare_libraries(args: list[str]) -> None:
    missing = {name: package for name, package in needed_libraries(args).items() if not can_load(name)}
    if missing:
        install_system_packages(list(missing.values()), f"Qt needs these system libraries: {', '.join(missing)}.")


def find_browser() -> "str | None":
    """The program that the tests drive."""
    chosen = os.environ.get(BROWSER_VARIABLE)
    if chosen:
        return shutil.which(chosen)
    places = list(BROWSERS_ON_PATH)
    homes = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")))
    places += [str(Path(home, name)) for home in homes for name in BROWSERS_ON_WINDOWS]
    for home in ("/Applications", Path.home() / "Applications"):
        places += [f"{home}/{name}.app/Contents/MacOS/{name}" for name in BROWSERS_ON_MACOS]
    return next(filter(None, map(shutil.which, places)), None)


def is_ubuntu() -> bool:
    release = Path("/etc/os-release")
    return release.exists() and "ID=ubuntu" in release.read_text(encoding="utf-8").splitlines()


def prepare_browser() -> None:
    if find_browser():
        return
    if os.environ.get(BROWSER_VARIABLE):
        sys.exit(f"{BROWSER_VARIABLE} is {os.environ[BROWSER_VARIABLE]}, which is not a program.")
    # Ubuntu's Chromium is a snap, which cannot read the tests' temporary files.
    if not is_debian() or is_ubuntu():
        sys.exit(f"{NO_BROWSER}\nInstall Chrome or Edge, then try again.")
    install_system_packages(["chromium"], NO_BROWSER)


def prepare_build_tools() -> None:
    """On Linux, PyInstaller reads libraries with objdump, and needs the shared Python that Debian packages apart."""
    python = f"libpython3.{sys.version_info.minor}"
    missing = [] if shutil.which("objdump") else ["binutils"]
    if sys.base_prefix == "/usr" and not can_load(f"{python}.so.1.0"):
        missing.append(python)
    if missing and sys.platform == "linux":
        install_system_packages(missing, f"The build needs {' and '.join(missing)}.")


def make_venv() -> None:
    import venv  # Slow to import, and rarely needed.

    if importlib.util.find_spec("ensurepip") is None:
        package = f"python3.{sys.version_info.minor}-venv"
        install_system_packages([package], "This Python lacks ensurepip, which virtual environments need.")
    say(f"Making a virtual environment in {VENV}. The first start takes a minute or two.")
    if VENV.exists():
        shutil.rmtree(VENV)
    venv.create(VENV, with_pip=True, symlinks=not WINDOWS)


def pip_install(requirement: str) -> None:
    """pip's output is shown only if it fails. With --quiet it would leave out which package is at fault."""
    command = [str(program("python")), "-m", "pip", "install", "--disable-pip-version-check", "--prefer-binary"]
    command += ["-c", CONSTRAINTS, "-e", requirement]
    say("+ " + " ".join(command))
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
    if done.returncode:
        say(done.stdout)
        sys.exit(f"The install failed. {why_pip_failed(done.stdout)}")


def why_pip_failed(output: str) -> str:
    import platform  # Slow to import, and rarely needed.

    if "No space left on device" in output or "not enough space on the disk" in output:
        return "The disk is full. Make room, then try again."
    # pip says that a package does not exist both when that is so and when it could not ask.
    if re.search(r"Retrying \(Retry\(total=0|Could not fetch URL|Read timed out", output):
        return "pip could not reach its package index. This step needs the internet."
    missing = re.search(r"(?:No matching distribution found for|user requested \(constraint\)) (\S+)", output)
    if missing and "no matching distribution" in output.lower():
        return (
            f"pip found no {missing[1]} for Python {platform.python_version()} on {platform.platform()}. "
            "docs/installing.md says which Pythons work on which systems."
        )
    errors = re.findall(r"^(?:ERROR|error): (.+)", output, re.MULTILINE)
    return f"pip says: {errors[0]}" if errors else "pip's output is above."


def prepare_venv(*wanted: str) -> None:
    """With the extras that are wanted, and any that it already has."""
    # The base prefix is the same whether or not a virtual environment is active.
    home = [str(ROOT), sys.base_prefix, sys.version]
    recipe = [zlib.crc32((ROOT / name).read_bytes()) for name in ("pyproject.toml", CONSTRAINTS)]
    try:
        stamp = json.loads(STAMP.read_text(encoding="utf-8"))
        had = stamp["extras"]
        whole = stamp["home"] == home and all((VENV / name).exists() for name in stamp["contents"])
    except (OSError, ValueError, KeyError):
        whole = False
    extras = sorted({*wanted, *had} if whole else wanted)
    if not whole:
        make_venv()
    elif stamp["recipe"] == recipe and had == extras:
        return

    pip_install(f".[{','.join(extras)}]" if extras else ".")
    # pip compiles what it copies, but not a checkout that it only points to.
    succeeds([str(program("python")), "-m", "compileall", "-q", "zcampaign", "ui", "resources"])
    packages = VENV.glob("Lib/site-packages/*" if WINDOWS else "lib/*/site-packages/*")
    contents = [program("python"), program("zcampaign"), *packages]
    names = [str(path.relative_to(VENV)) for path in contents if path.name != "__pycache__"]
    # Written last, so that an interrupted install is never taken for a finished one.
    stamp = {"home": home, "recipe": recipe, "extras": extras, "contents": names}
    STAMP.write_text(json.dumps(stamp), encoding="utf-8")


def run_checks(name: str, args: list[str]) -> int:
    """Run every tool even after one fails, so that a single run shows all there is to mend."""
    codes = [subprocess.call([str(program(tool)), *options, *args], cwd=ROOT) for tool, *options in CHECKS[name]]
    return next((code for code in codes if code), 0)


def main(args: list[str]) -> int:
    # Libraries come first, so that sudo asks for its password before the long wait.
    prepare_libraries(args)
    if args[:1] == ["test"]:
        prepare_browser()
    if args and args[0] in CHECKS:
        prepare_venv("dev")
        return run_checks(args[0], args[1:])
    if args[:1] == ["build"]:
        prepare_build_tools()
        prepare_venv("build")
        return subprocess.call([str(program("python")), str(ROOT / "packaging" / "freeze.py"), *args[1:]])
    prepare_venv()
    command = [str(program("zcampaign")), *args]
    if not WINDOWS:  # There, exec would return to the shell at once and lose the exit code.
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"zcampaign could not be set up: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
