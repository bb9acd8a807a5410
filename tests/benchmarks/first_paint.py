"""Runs the app or the floor until its window has been painted, prints its peak memory in MB, and exits.

Given a screen's name as well, it prints the seconds that a first visit to that screen then takes.
"""

import os
import sys
import time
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
if len(sys.argv) > 3:
    began = time.perf_counter()
    window.workspace.go(sys.argv[3])
    app.processEvents()
    print(time.perf_counter() - began, flush=True)
else:
    print(peak_mb(), flush=True)
os._exit(0)
