"""Runs the app or the floor until its window has been painted, prints its peak memory in MB, and exits."""

import os
import resource
import sys


def exec_until_painted(*_):
    from PySide6.QtWidgets import QApplication

    window = next(widget for widget in QApplication.topLevelWidgets() if widget.isVisible())
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.processEvents()
    unit = 2**20 if sys.platform == "darwin" else 2**10
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // unit, flush=True)
    os._exit(0)


if __name__ == "__main__":
    from PySide6.QtWidgets import QApplication

    QApplication.exec = exec_until_painted
    if sys.argv[1] == "floor":
        from floors import bare_window

        bare_window(sys.argv[2])
    else:
        from zcampaign_ui.cli import main

        main([sys.argv[2]])
