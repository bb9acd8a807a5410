"""How each system learns of the app and of .zcampaign files: macOS from the bundle, the others from an installer."""

import shutil
from pathlib import Path

import icons
from zcampaign.writing import SUFFIX

APP_ID = "org.zcampaign.zcampaign"
_TYPE_ID = "org.zcampaign.campaign"
_HERE = Path(__file__).parent

INFO_PLIST = {
    "LSApplicationCategoryType": "public.app-category.board-games",
    "NSHighResolutionCapable": True,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "zcampaign campaign",
            "CFBundleTypeIconFile": "zcampaign.icns",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_TYPE_ID],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _TYPE_ID,
            "UTTypeDescription": "zcampaign campaign",
            "UTTypeConformsTo": ["public.data", "public.content"],
            "UTTypeTagSpecification": {"public.filename-extension": [SUFFIX.removeprefix(".")]},
        }
    ],
}


def add_installer(folder: Path, system: str) -> None:
    if system == "win32":
        # cmd loses its place in a script with bare line feeds.
        script = (_HERE / "windows" / "install.cmd").read_text(encoding="ascii")
        (folder / "install.cmd").write_text(script, encoding="ascii", newline="\r\n")
    else:
        shutil.copytree(_HERE / "linux", folder, dirs_exist_ok=True)
        shutil.copy(icons.SVG, folder / "desktop")
