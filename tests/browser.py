"""A real browser for the tests of web pages: the one that is installed, driven by Playwright."""

import runpy
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

_START = Path(__file__).parents[1] / "packaging" / "start.py"
# Left to itself, Chromium calls its maker's hosts at every start.
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def started_browser():
    start = runpy.run_path(str(_START))
    if not (program := start["find_browser"]()):
        pytest.fail(f"{start['NO_BROWSER']} On Debian, `packaging/start.py test` installs one.", pytrace=False)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield browser
        browser.close()
