"""The parts of the build that need no PyInstaller. The build itself is tried by its own smoke test."""

import plistlib
import subprocess
import sys
from importlib import metadata

import pytest
from PIL import Image

import contents
import file_type
import freeze
import icons
import notices


@pytest.mark.parametrize(("name", "side"), [("app.ico", 256), ("app.icns", 1024)])
def test_the_icon_is_a_dark_z_on_amber_with_clear_corners(tmp_path, name, side):
    with Image.open(icons.draw(tmp_path / name)) as icon:
        assert icon.size == (side, side)
        corner, ground, letter = (icon.convert("RGBA").getpixel((at, at)) for at in (0, side // 8, side // 2))
    assert (corner[3], ground, letter) == (0, (0xF4, 0xB6, 0x2F, 255), (0x1B, 0x1E, 0x22, 255))


def test_the_notices_cover_what_is_bundled_and_no_test_tool():
    text = notices.as_text(list(notices.of_packages(contents.distributions())))
    index = text.partition("=====")[0].lower()
    for work in ("zcampaign", "sqlalchemy", "mako", "pypdfium2", "python 3", "qt", "firago", "noto sans", "cascadia"):
        assert f"\n  {work}" in index
    assert "material design icons" in index
    assert "pytest" not in index
    for words in ("GNU LESSER GENERAL PUBLIC", "PYTHON SOFTWARE FOUNDATION", "SIL OPEN FONT", "Microsoft Corporation"):
        assert words in text


def test_a_package_without_its_licence_stops_the_build(tmp_path):
    (folder := tmp_path / "stray-1.dist-info").mkdir()
    (folder / "METADATA").write_text("Name: stray\nVersion: 1\n")
    with pytest.raises(SystemExit, match="stray is installed without its licence"):
        list(notices.of_packages([metadata.Distribution.at(folder)]))


def test_a_library_of_unknown_origin_is_listed_and_warned_of(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert [name for name, _ in notices.of_system_libraries([tmp_path / "libstray.so"])] == ["libstray.so"]
    assert "No notice was found" in capsys.readouterr().err


def test_test_tools_and_unused_fonts_are_left_out():
    unwanted = set(contents.unwanted_modules())
    assert {"pytest", "icepool", "pymupdf_fonts.Ubuntu_Regular"} <= unwanted
    assert not unwanted & {"PIL", "bidi", "zcampaign_ui", "pymupdf_fonts.FiraGO_Bold", "pymupdf_fonts.NotoSans_Regular"}


@pytest.mark.parametrize(
    ("library", "plugin"),
    [
        ("PySide6/Qt/lib/libQt6{}.so.6", "PySide6/Qt/plugins/{}/lib{}.so"),
        ("PySide6\\Qt6{}.dll", "PySide6\\plugins\\{}\\{}.dll"),
        ("PySide6/Qt/lib/Qt{0}.framework/Versions/A/Qt{0}", "PySide6/Qt/plugins/{}/lib{}.dylib"),
    ],
    ids=["Linux", "Windows", "macOS"],
)
def test_a_qt_library_stays_only_if_something_used_links_to_it(library, plugin):
    svg, gui, network = map(library.format, ("Svg", "Gui", "Network"))
    icon_plugin, touch_plugin = plugin.format("iconengines", "qsvgicon"), plugin.format("generic", "qtuiotouch")
    links = {icon_plugin: [svg], svg: [gui], gui: [], touch_plugin: [network, gui], network: []}
    entries = [*((name, name, "BINARY") for name in links), ("QtNetwork", network, "SYMLINK")]
    assert [place for place, _, _ in contents.trimmed(entries, links.get)] == [icon_plugin, svg, gui]


def test_the_mac_bundle_owns_the_type_that_it_declares():
    plist = plistlib.loads(plistlib.dumps(file_type.INFO_PLIST))
    ((opens,), (declared,)) = plist["CFBundleDocumentTypes"], plist["UTExportedTypeDeclarations"]
    assert opens["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"] == {"public.filename-extension": ["zcampaign"]}


def test_the_windows_installer_has_windows_line_ends(tmp_path):
    file_type.add_installer(tmp_path, "win32")
    script = (tmp_path / "install.cmd").read_bytes()
    assert script.count(b"\r\n") == script.count(b"\n") > 0


@pytest.mark.parametrize(
    ("mine", "refusal"), [(["play/days.py"], "not an earlier build"), (["_internal/x", "club.zcampaign"], "be lost")]
)
def test_a_build_replaces_nothing_but_an_earlier_build(tmp_path, monkeypatch, mine, refusal):
    for name in mine:
        (tmp_path / "zcampaign" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "zcampaign" / name).touch()
    monkeypatch.setattr(sys, "argv", ["freeze.py", str(tmp_path)])
    monkeypatch.setattr(subprocess, "call", lambda *_, **__: pytest.fail("it was built"))
    with pytest.raises(SystemExit, match=refusal):
        freeze.main()
