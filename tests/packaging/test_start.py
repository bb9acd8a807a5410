"""The start script's decisions, in a scratch checkout, with pip and apt replaced by a list of what they were asked."""

import ast
import importlib.util
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
SCRIPT = ROOT / "packaging" / "start.py"

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Qt's wheels are complete on other systems")


@pytest.fixture
def steps():
    return []


@pytest.fixture
def start(tmp_path, monkeypatch, steps):
    (tmp_path / "packaging").mkdir()
    for name in ("pyproject.toml", "packaging/constraints.txt", "packaging/start.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    spec = importlib.util.spec_from_file_location("start", tmp_path / "packaging" / "start.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)

    def make_venv():
        steps.append("venv")
        module.program("python").parent.mkdir(parents=True, exist_ok=True)
        module.program("python").touch()
        module.program("zcampaign").touch()

    def succeeds(command):
        if "compileall" not in command:
            steps.append(" ".join(command))
        return True

    def run(command, **_):
        steps.append(command[-1])
        return subprocess.CompletedProcess(command, 0, "")

    monkeypatch.setattr(module, "make_venv", make_venv)
    monkeypatch.setattr(module, "succeeds", succeeds)
    monkeypatch.setattr(subprocess, "run", run)
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    return module


@pytest.fixture
def debian(start, monkeypatch):
    """A Debian that lacks one of Qt's own libraries and one that only X needs."""
    monkeypatch.setattr(start, "is_debian", lambda: True)
    monkeypatch.setattr(start, "can_load", lambda name: name not in {"libEGL.so.1", "libSM.so.6"})
    monkeypatch.setattr("os.geteuid", lambda: 0)
    monkeypatch.setattr("shutil.which", lambda name: name)


def test_a_player_installs_once_and_without_the_dev_tools(start, steps):
    start.prepare_venv()
    start.prepare_venv()
    assert steps == ["venv", "."]


def test_dev_and_build_tools_are_added_once_and_stay(start, steps):
    for extras in ([], ["dev"], [], ["dev"], ["build"], ["dev"]):
        start.prepare_venv(*extras)
    assert steps == ["venv", ".", ".[dev]", ".[build,dev]"]


@pytest.mark.parametrize("name", ["pyproject.toml", "packaging/constraints.txt"])
def test_changed_requirements_update_the_venv_in_place(start, steps, name):
    start.prepare_venv("dev")
    (start.ROOT / name).write_text("# changed")
    start.prepare_venv()
    assert steps == ["venv", ".[dev]", ".[dev]"]


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda start: start.program("python").unlink(), id="interpreter gone"),
        pytest.param(lambda start: start.STAMP.write_text('{"home'), id="stamp cut short"),
        pytest.param(lambda start: setattr(start, "ROOT", shutil.copytree(start.ROOT, start.ROOT / "new")), id="moved"),
    ],
)
def test_a_damaged_venv_is_remade(start, steps, damage):
    start.prepare_venv()
    damage(start)
    start.prepare_venv()
    assert steps == ["venv", ".", "venv", "."]


def pip_fails(monkeypatch, output):
    monkeypatch.setattr(subprocess, "run", lambda command, **_: subprocess.CompletedProcess(command, 1, output))


NO_RELEASE = "ERROR: No matching distribution found for PySide6-Essentials>=6.8"
PIN_HAS_NO_WHEEL = """ERROR: Cannot install None because these package versions have conflicting dependencies.
    The user requested (constraint) pyside6-essentials==6.11.3
Additionally, some packages in these conflicts have no matching distributions available for your environment:"""


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (NO_RELEASE, f"no PySide6-Essentials>=6.8 for Python 3.{sys.version_info.minor}"),
        (PIN_HAS_NO_WHEEL, f"no pyside6-essentials==6.11.3 for Python 3.{sys.version_info.minor}"),
        (f"WARNING: Retrying (Retry(total=0, connect=None)) after connection broken\n{NO_RELEASE}", "internet"),
        (f"WARNING: Retrying (Retry(total=4, connect=None)) after connection broken\n{NO_RELEASE}", "no PySide6"),
        ("ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device", "disk is full"),
        ("Collecting msgspec\nERROR: Failed building wheel for msgspec", "Failed building wheel for msgspec"),
    ],
)
def test_a_failed_install_names_its_cause_below_pips_output(start, monkeypatch, capsys, output, cause):
    pip_fails(monkeypatch, output)
    with pytest.raises(SystemExit, match=cause) as stopped:
        start.prepare_venv()
    assert ("internet" in str(stopped.value)) == (cause == "internet")
    assert output in capsys.readouterr().err


def test_a_failed_install_is_not_taken_for_a_finished_one(start, steps, monkeypatch):
    with monkeypatch.context() as offline:
        pip_fails(offline, "")
        with pytest.raises(SystemExit, match="install failed"):
            start.prepare_venv()
    start.prepare_venv()
    assert steps == ["venv", "venv", "."]


def test_lint_runs_every_tool_and_fails_if_any_did(start, monkeypatch):
    codes = [0, 1, 0, 0]
    monkeypatch.setattr(subprocess, "call", lambda command, cwd: codes.pop(0))
    assert start.run_checks("lint", []) == 1
    assert codes == []


@linux_only
@pytest.mark.parametrize("command", ["new", "sample", "print", "roll", "odds", "check", "export", "import", "--help"])
def test_commands_without_a_window_install_no_libraries(start, debian, steps, command):
    start.prepare_libraries([command])
    assert steps == []


@linux_only
@pytest.mark.parametrize(
    ("environment", "packages"),
    [
        ({}, "libegl1"),
        ({"DISPLAY": ":0"}, "libegl1 libsm6"),
        ({"DISPLAY": ":0", "QT_QPA_PLATFORM": "offscreen"}, "libegl1"),
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"}, "libegl1"),
    ],
)
def test_only_what_this_display_lacks_is_installed(start, debian, steps, monkeypatch, environment, packages):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    start.prepare_libraries(["club.zcampaign"])
    assert steps[-1] == f"apt-get install -y --no-install-recommends {packages}"


@linux_only
def test_anyone_but_root_goes_through_sudo(start, debian, steps, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    start.prepare_libraries([])
    assert [step.split()[:3] for step in steps] == [["sudo", "apt-get", "update"], ["sudo", "apt-get", "install"]]


@linux_only
def test_without_sudo_the_command_is_given(start, debian, steps, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    monkeypatch.setattr("shutil.which", lambda name: None)
    with pytest.raises(SystemExit, match=r"apt-get install .* libegl1"):
        start.prepare_libraries([])
    assert steps == []


@linux_only
def test_other_linuxes_are_told_what_is_missing(start, debian, steps, monkeypatch):
    monkeypatch.setattr(start, "is_debian", lambda: False)
    with pytest.raises(SystemExit, match=r"libEGL\.so\.1"):
        start.prepare_libraries([])
    assert steps == []


@pytest.fixture
def no_browser(start, debian, monkeypatch):
    monkeypatch.delenv(start.BROWSER_VARIABLE, raising=False)
    monkeypatch.setattr(start, "is_ubuntu", lambda: False)
    monkeypatch.setattr("shutil.which", lambda name: None)


@linux_only
def test_debian_gets_chromium_for_the_tests(start, no_browser, steps):
    start.prepare_browser()
    assert steps[-1] == "apt-get install -y --no-install-recommends chromium"


@linux_only
@pytest.mark.parametrize(
    "installed",
    [
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "/programs/Microsoft/Edge/Application/msedge.exe",
    ],
)
def test_a_browser_that_is_installed_is_used(start, no_browser, steps, monkeypatch, installed):
    monkeypatch.setenv("PROGRAMFILES(X86)", "/programs")
    monkeypatch.setattr("shutil.which", lambda name: name if name == installed else None)
    start.prepare_browser()
    assert (start.find_browser(), steps) == (installed, [])


@linux_only
@pytest.mark.parametrize(("system", "answer"), [("is_debian", False), ("is_ubuntu", True)])
def test_other_systems_are_told_which_browser_to_install(start, no_browser, steps, monkeypatch, system, answer):
    monkeypatch.setattr(start, system, lambda: answer)
    with pytest.raises(SystemExit, match="Install Chrome or Edge"):
        start.prepare_browser()
    assert steps == []


@linux_only
def test_a_named_browser_that_is_missing_is_not_replaced(start, no_browser, steps, monkeypatch):
    monkeypatch.setenv(start.BROWSER_VARIABLE, "brave")
    with pytest.raises(SystemExit, match="brave, which is not a program"):
        start.prepare_browser()
    assert steps == []


def test_an_old_python_gets_a_plain_message(monkeypatch):
    tree = ast.parse(SCRIPT.read_text(encoding="utf-8"), feature_version=(3, 6))
    with monkeypatch.context() as old, pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        old.setattr(sys, "version_info", (3, 10, 0))
        exec(compile(tree, SCRIPT, "exec"), {})


def test_every_dependency_is_pinned():
    def names(requirements):
        return {re.match(r"[\w.-]+", line)[0].lower().replace("_", "-") for line in requirements}

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = (ROOT / "packaging" / "constraints.txt").read_text(encoding="utf-8").splitlines()
    extras = project["optional-dependencies"]
    needed = names(project["dependencies"] + extras["dev"] + extras["build"])
    assert needed - names(line for line in lines if "==" in line) == set()


@pytest.mark.parametrize(
    ("python", "system", "machine", "qt"),
    [
        ("3.11", "linux", "aarch64", "6.8.0.2"),
        ("3.13", "win32", "AMD64", "6.8.0.2"),
        ("3.13", "win32", "ARM64", "6.11.3"),
        ("3.14", "darwin", "arm64", "6.11.3"),
        ("3.15", "linux", "x86_64", "6.12.1"),
        ("3.15", "win32", "ARM64", "6.12.1"),
    ],
)
def test_each_python_gets_one_qt_that_has_a_wheel_for_it(python, system, machine, qt):
    lines = (ROOT / "packaging" / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = [Requirement(line) for line in lines if line.startswith("PySide6")]
    computer = {"python_version": python, "sys_platform": system, "platform_machine": machine}
    assert [str(pin.specifier) for pin in pins if pin.marker.evaluate(computer)] == [f"=={qt}"]
