"""Runs the app or the floor until its window has been painted, prints its peak memory in MB, and exits."""

import os
import sys
from pathlib import Path

from memory import peak_mb

if sys.argv[1] == "floor":
    from floors import bare_window as start
else:
    from zcampaign_ui.desktop.app import start

app, window = start(Path(sys.argv[2]))
while not window.windowHandle().isExposed():
    app.processEvents()
app.processEvents()
print(peak_mb(), flush=True)
os._exit(0)
