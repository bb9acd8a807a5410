"""The Linux installer, on a stand-in for the app and in a home folder of the test's own."""

import os
import subprocess
import sys

import pytest

import file_type

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installer is for Linux")


@pytest.fixture
def home(tmp_path):
    return tmp_path / "Zoë’s 100% $home"


@pytest.fixture
def unpacked(tmp_path):
    folder = tmp_path / "download"
    (folder / "_internal").mkdir(parents=True)
    for name in ("zcampaign", "NOTICES.txt", "_internal/old.so"):
        (folder / name).touch()
    file_type.add_installer(folder, "linux")
    return folder


def install(folder, home, *args):
    environment = {"HOME": str(home), "PATH": os.environ["PATH"]}
    subprocess.run([folder / "install.sh", *args], env=environment, check=True, capture_output=True)


def test_the_menu_entry_and_the_command_lead_to_the_installed_copy(unpacked, home, tmp_path):
    install(unpacked, home)
    entry = (home / ".local/share/applications/zcampaign.desktop").read_text(encoding="utf-8").splitlines()
    # As the Desktop Entry Specification spells these characters.
    assert [line for line in entry if line.startswith("Exec")] == [
        rf'Exec="{tmp_path}/Zoë’s 100%% \\$home/.local/lib/zcampaign/zcampaign" %f'
    ]
    assert (home / ".local/bin/zcampaign").samefile(home / ".local/lib/zcampaign/zcampaign")
    assert (home / ".local/share/icons/hicolor/scalable/apps/zcampaign.svg").is_file()


def test_an_update_leaves_nothing_of_the_old_version(unpacked, home):
    install(unpacked, home)
    (unpacked / "_internal/old.so").rename(unpacked / "_internal/new.so")
    install(unpacked, home)
    install(home / ".local/lib/zcampaign", home)
    assert os.listdir(home / ".local/lib/zcampaign/_internal") == ["new.so"]  # noqa: PTH208


def test_removing_it_keeps_campaigns_backups_and_another_copys_command(unpacked, home):
    mine = [home / ".local" / name for name in ("bin/zcampaign", "lib/zcampaign/a.zcampaign", "share/zcampaign/backup")]
    for path in mine:
        path.parent.mkdir(parents=True)
        path.write_text("mine")
    install(unpacked, home)
    install(home / ".local/lib/zcampaign", home, "remove")
    left = {path for path in home.rglob("*") if path.is_file() and "zcampaign" in str(path.relative_to(home))}
    assert left == set(mine)
    assert {path.read_text() for path in mine} == {"mine"}
