"""Double-clicking a campaign on macOS. A process has one application, so the Mac's kind runs in its own."""

import os
import subprocess
import sys

from zcampaign.service.files import new_campaign

ON_A_MAC = """
import sys
from pathlib import Path
from types import SimpleNamespace
from PySide6.QtCore import QSettings
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtTest import QTest
from zcampaign_ui.desktop import app
from zcampaign_ui.desktop.files import starting

QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "settings")
app.sys = SimpleNamespace(platform="darwin")
mac, window = app.start(None)

def double_click(name):
    mac.sendEvent(mac, QFileOpenEvent(str(Path(name).resolve())))
    mac.processEvents()

double_click("python-script")
assert window.windowTitle() == "zcampaign" and not mac.activeModalWidget(), "a word of the command line was opened"

double_click("Zo\\xeb #1.zcampaign")
assert window.windowTitle().startswith("Route 66"), "the campaign did not open"

client = window.client
double_click("Zo\\xeb #1.zcampaign")
assert window.client is client, "the open campaign was opened again"

starting.new(window)
double_click("other.zcampaign")
assert window.client is client, "the campaign was closed under a form"
mac.activeModalWidget().reject()
while window.client is client:
    QTest.qWait(10)
assert window.windowTitle().startswith("Dead End")

double_click("foreign.zcampaign")
assert window.windowTitle().startswith("Dead End") and mac.activeModalWidget(), "a foreign file was not refused"
window.close()
"""


def test_a_double_clicked_campaign_opens_once_no_form_is_in_the_way(tmp_path):
    new_campaign(tmp_path / "Zoë #1.zcampaign", "Route 66")
    new_campaign(tmp_path / "other.zcampaign", "Dead End")
    (tmp_path / "foreign.zcampaign").write_text("a shopping list")
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    done = subprocess.run(
        [sys.executable, "-c", ON_A_MAC], cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
