import errno
import os
from pathlib import Path

import pytest

from tests.campaign.failures import as_a_plain_user, disk_full_at, files_in, needs_posix
from zcampaign.errors import FileTrouble
from zcampaign.writing import new_file, safe_name, write_file


def test_a_failure_halfway_leaves_nothing(tmp_path):
    with pytest.raises(ZeroDivisionError), new_file(tmp_path / "new.zcampaign") as draft:
        draft.write_bytes(b"half")
        raise ZeroDivisionError
    assert files_in(tmp_path) == {}


@needs_posix
def test_a_full_disk_leaves_the_old_file(tmp_path):
    (path := tmp_path / "out.pdf").write_bytes(b"old")
    with pytest.raises(FileTrouble, match="cannot be written"), disk_full_at(10):
        write_file(path, bytes(100))
    assert files_in(tmp_path) == {"out.pdf": b"old"}


@pytest.mark.parametrize("name", ["club.zcampaign", "renamed.json"])
def test_a_campaign_is_not_overwritten_whatever_it_is_called(saved, name):
    path = saved.rename(saved.with_name(name))
    before = files_in(path.parent)
    with pytest.raises(FileTrouble, match="is a campaign"):
        write_file(path, b"new")
    assert files_in(path.parent) == before


@needs_posix
def test_a_link_is_followed(tmp_path):
    (link := tmp_path / "link.pdf").symlink_to("real.pdf")
    write_file(link, b"new")
    assert link.is_symlink()
    assert (tmp_path / "real.pdf").read_bytes() == b"new"


@needs_posix
@pytest.mark.parametrize("make", ["mkdir", "mkfifo"])
def test_only_a_plain_file_is_replaced(tmp_path, make):
    getattr(os, make)(tmp_path / "out")
    with pytest.raises(FileTrouble, match="a folder or a device"):
        write_file(tmp_path / "out", b"new")


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(FileTrouble, match="its folder does not exist"):
        write_file(tmp_path / "no" / "out.pdf", b"new")


@needs_posix
def test_a_read_only_folder_is_named():
    with as_a_plain_user() as folder:
        folder.chmod(0o555)
        with pytest.raises(FileTrouble, match="Permission denied"), new_file(folder / "new.zcampaign"):
            pass


def test_a_new_file_gives_way_to_one_that_appears_meanwhile(tmp_path):
    path = tmp_path / "new.zcampaign"
    with pytest.raises(FileTrouble, match="cannot be written"), new_file(path) as draft:
        draft.write_bytes(b"ours")
        path.write_bytes(b"theirs")
    assert files_in(tmp_path) == {path.name: b"theirs"}


def test_a_new_campaign_does_not_inherit_a_crashed_ones_journal(tmp_path):
    (tmp_path / "new.zcampaign-journal").touch()
    with pytest.raises(FileTrouble, match="earlier campaign"), new_file(tmp_path / "new.zcampaign"):
        pass


@pytest.mark.parametrize(
    ("name", "safe"), [("Zoë/Max", "Zoë Max"), ("..", "Unnamed"), ("Who?", "Who"), ("Us: why?, day 3", "Us why, day 3")]
)
def test_safe_names(name, safe):
    assert safe_name(name) == safe


def _make_new(path):
    with new_file(path) as draft:
        draft.write_bytes(b"new")


def test_a_failed_rename_leaves_no_empty_file(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(Path, "replace", fail)
    with pytest.raises(FileTrouble, match="cannot be written: Input/output error"):
        _make_new(tmp_path / "new.zcampaign")
    assert files_in(tmp_path) == {}


@needs_posix
@pytest.mark.parametrize("write", [_make_new, lambda path: write_file(path, b"new")])
def test_the_file_is_synced_before_its_rename_and_the_folder_after(tmp_path, monkeypatch, write):
    path, synced = tmp_path / "out", []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append((os.fstat(descriptor).st_ino, path.exists())))
    write(path)
    assert synced == [(path.stat().st_ino, False), (tmp_path.stat().st_ino, True)]
