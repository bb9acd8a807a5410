from pathlib import Path
from zipfile import ZipFile

from hatchling.build import build_wheel

ROOT = Path(__file__).parents[2]
PACKAGES = [ROOT / "zcampaign", ROOT / "ui" / "zcampaign_ui", ROOT / "resources" / "zcampaign_data"]


def test_the_wheel_holds_every_module_and_data_file_and_the_command(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    with ZipFile(tmp_path / build_wheel(str(tmp_path))) as wheel:
        held = set(wheel.namelist())
        [entry_points] = [wheel.read(name).decode() for name in held if name.endswith("entry_points.txt")]
    assert held >= {"zcampaign_data/packs/survival.toml", "zcampaign_data/names.toml"}
    assert held >= {
        path.relative_to(package.parent).as_posix()
        for package in PACKAGES
        for path in package.rglob("*")
        if path.suffix in (".py", ".toml", ".svg")
    }
    assert {name for name in held if "/manual/" in name} == {
        f"zcampaign_data/manual/{page.name}" for page in (ROOT / "docs").glob("*.md")
    }
    assert "zcampaign = zcampaign_ui.cli:main" in entry_points
