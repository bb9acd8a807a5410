"""Runs the app or the floor until its window has been painted, prints its peak memory in MB, and exits."""

import os
import resource
import sys
from pathlib import Path

if sys.argv[1] == "floor":
    from floors import bare_window as start
else:
    from zcampaign_ui.app import start

app, window = start(Path(sys.argv[2]))
while not window.windowHandle().isExposed():
    app.processEvents()
app.processEvents()
unit = 2**20 if sys.platform == "darwin" else 2**10
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // unit, flush=True)
os._exit(0)
