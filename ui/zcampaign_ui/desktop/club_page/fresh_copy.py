"""What this laptop remembers of a campaign's fresh copy. None of it is in the campaign."""

import os
from pathlib import Path

from zcampaign_ui.desktop import settings


class FreshCopy:
    def __init__(self, campaign: Path) -> None:
        self._key = settings.key_for(campaign, "page")
        saved = self._get("path")
        self.path = Path(saved) if saved else None
        self.token = self._get("token")  # by which its own file is told from any other
        self.stale = bool(self._get("stale"))

    def start(self, path: Path) -> None:
        self.path, self.token = path, os.urandom(16).hex()
        self._put("path", str(path))
        self._put("token", self.token)
        self.mark(stale=True)

    def stop(self) -> None:
        self.path = None
        self._put("path", "")

    def mark(self, *, stale: bool) -> None:
        if stale != self.stale:
            self.stale = stale
            self._put("stale", "yes" if stale else "")

    def _get(self, what: str) -> str:
        return settings.get(f"{self._key} {what}")

    def _put(self, what: str, value: str) -> None:
        settings.put(f"{self._key} {what}", value)
