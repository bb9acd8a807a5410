# The PyInstaller spec for Linux, Windows and macOS. `python3 packaging/start.py build` runs it and tests the result.
# One folder rather than one file: nothing is unpacked at launch, and Qt stays replaceable, as the LGPL asks.

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
import contents
import file_type
import icons
import notices

HERE, WORK = Path(SPECPATH), Path(workpath)
WINDOWS, MAC = sys.platform == "win32", sys.platform == "darwin"
# Screens, rules and plug-ins are found by name, so these go in whole.
OURS = ["zcampaign", "zcampaign_ui", "zcampaign_data"]

icon = str(icons.draw(WORK / ("zcampaign.icns" if MAC else "zcampaign.ico")))

app = Analysis(
    [str(HERE / "launcher.py")],
    hiddenimports=[module for package in OURS for module in collect_submodules(package, on_error="raise")],
    datas=[
        *(file for package in OURS for file in collect_data_files(package)),
        *copy_metadata("zcampaign"),
        contents.icon_font(),
        (str(contents.ROOT / "docs" / "*.md"), "zcampaign_data/manual"),
    ],
    excludes=contents.unwanted_modules(),
    # Alembic reads migrations as source files.
    module_collection_mode={"zcampaign.campaign.migrations": "pyz+py"},
)
if sys.platform == "linux":
    app.exclude_system_libraries(contents.CARRIED_ON_LINUX)
files = contents.trimmed(app.binaries + app.datas, lambda source: [name for name, _ in get_imports(source)])
files.append((notices.NAME, str(notices.write(WORK, files)), "DATA"))
modules = PYZ(app.pure)


def program(name, console):
    shown = icon if WINDOWS else None
    return EXE(modules, app.scripts, exclude_binaries=True, name=name, console=console, icon=shown, upx=False)


# A Windows program either has a console or cannot print, so there it takes two.
programs = [program("zcampaign", console=not MAC)]
if WINDOWS:
    programs.append(program("zcampaign-window", console=False))
folder = COLLECT(*programs, files, name="zcampaign", upx=False)

if MAC:
    BUNDLE(
        folder,
        name="zcampaign.app",
        icon=icon,
        version=version("zcampaign"),
        bundle_identifier=file_type.APP_ID,
        info_plist=file_type.INFO_PLIST,
    )
else:
    file_type.add_installer(Path(folder.name), sys.platform)
    (Path(folder.name) / notices.NAME).write_bytes((WORK / notices.NAME).read_bytes())
