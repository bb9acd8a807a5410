"""A sheet as a PDF, beside Chromium printing the same content. Each group's rows are to be compared."""

import base64
import html
import json
import os
import shutil
import subprocess
import sys
import time
from io import BytesIO
from itertools import count

import pdfplumber
import pytest

from zcampaign import fonts
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.service import Service
from zcampaign.service.pictures import day_picture
from zcampaign.sheets.order import CLUB_PACK, Order
from zcampaign.sheets.parts.text import wrapped
from zcampaign.sheets.printing import make_pdf
from zcampaign.writing import write_file

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
ORDERS = {"roster": Order(("roster",), (1,), "a4"), "club pack": Order(CLUB_PACK, None, "a4")}
STYLE = """
@font-face { font-family: F; src: url(regular.ttf) }
@font-face { font-family: F; src: url(bold.ttf); font-weight: bold }
@page { size: A4; margin: 0 }
body { margin: 0; font-family: F }
svg { display: block; width: 595pt; height: 841pt }
path, rect, circle { fill: none; stroke: #888; stroke-width: 0.5 }
"""

needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")
each_order = pytest.mark.parametrize("order", ORDERS)


def chromium_command(folder):
    quiet = "--no-first-run --disable-background-networking --disable-component-update --disable-sync"
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    profile = f"--user-data-dir={folder / 'profile'}"
    return [CHROMIUM, "--headless", "--disable-gpu", "--disable-quic", *quiet.split(), profile, *as_root]


def same_content(path, order, folder):
    """Our own pages as a web page, and its body. All is already in place, so Chromium has no layout to do."""
    with CampaignFile.open(path) as file, pdfplumber.open(BytesIO(make_pdf(file, order).data)) as pdf:
        body = "".join(map(as_svg, pdf.pages))
    for name in ("regular", "bold"):
        (folder / f"{name}.ttf").write_bytes(fonts.font_bytes(bold=name == "bold"))
    page = folder / "sheet.html"
    page.write_text(f"<!doctype html><meta charset=utf-8><style>{STYLE}</style>{body}", "utf-8")
    return page, body


def as_svg(page):
    rules = "".join(f"M{a:.1f} {b:.1f}L{c:.1f} {d:.1f}" for (a, b), (c, d) in (line["pts"] for line in page.lines))
    rules += "".join("M{x0:.1f} {top:.1f}H{x1:.1f}V{bottom:.1f}H{x0:.1f}Z".format(**box) for box in page.rects)
    parts = [f'<path d="{rules}"/>']
    for ring in page.curves:
        radius = ring["width"] / 2
        parts.append(f'<circle cx="{ring["x0"] + radius}" cy="{ring["top"] + radius}" r="{radius}"/>')
    for run in page.extract_words(keep_blank_chars=True, use_text_flow=True, extra_attrs=["fontname", "size"]):
        look = f'font-size="{run["size"]:.1f}" font-weight="{"bold" if "Bold" in run["fontname"] else "normal"}"'
        parts.append(f'<text x="{run["x0"]:.1f}" y="{run["bottom"] - 2:.1f}" {look}>{html.escape(run["text"])}</text>')
    return f'<svg viewBox="0 0 595 842">{"".join(parts)}</svg>'


class OpenChromium:
    """Driven through its debugging pipe, which it expects as descriptors 3 and 4."""

    def __init__(self, folder):
        pipes = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh"]
        command = [*pipes, *chromium_command(folder), "--remote-debugging-pipe"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._ids, self._heard, self._session = count(1), b"", {}

    def open(self, page):
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", flatten=True, **target)
        self.call("Page.navigate", url=page.as_uri())
        loaded = "document.readyState == 'complete' && document.fonts.size == 2 && document.fonts.status == 'loaded'"
        for _ in range(200):
            if self.call("Runtime.evaluate", expression=loaded)["result"].get("value"):
                return
            time.sleep(0.05)
        pytest.fail("Chromium did not load the page")

    def call(self, method, **params):
        id = next(self._ids)
        self.process.stdin.write(
            json.dumps({"id": id, "method": method, "params": params, **self._session}).encode() + b"\0"
        )
        self.process.stdin.flush()
        while True:
            while b"\0" not in self._heard:
                more = self.process.stdout.read1(1 << 20)
                assert more, "Chromium has stopped"
                self._heard += more
            message, _, self._heard = self._heard.partition(b"\0")
            if (reply := json.loads(message)).get("id") == id:
                return reply["result"]

    def close(self):
        with self.process:
            self.process.terminate()


def time_ours(benchmark, path, order, out, rounds=20):
    """As the window does it: read, lay out and save. No wrapped line is left from the round before."""

    def save():
        pdf = make_pdf(file, order)
        write_file(out, pdf.data)
        return pdf.pages

    with CampaignFile.open(path) as file:
        pages = benchmark.pedantic(save, setup=wrapped.cache_clear, rounds=rounds, warmup_rounds=2)
    benchmark.extra_info["pages"] = pages


@each_order
@pytest.mark.parametrize("size", ["usual", "120-days"])
def test_from_the_window(benchmark, sample_of, tmp_path, order, size):
    benchmark.group = f"paper: {order}, warm"
    time_ours(benchmark, sample_of(size), ORDERS[order], tmp_path / "out.pdf")


@needs_chromium
@each_order
def test_an_open_chromium(benchmark, sample_of, tmp_path, order):
    benchmark.group = f"paper: {order}, warm"
    page, body = same_content(sample_of(), ORDERS[order], tmp_path)
    chromium = OpenChromium(tmp_path)

    def save():
        chromium.call("Runtime.evaluate", expression=f"void (document.body.innerHTML = {json.dumps(body)})")
        data = base64.b64decode(chromium.call("Page.printToPDF", preferCSSPageSize=True)["data"])
        write_file(tmp_path / "out.pdf", data)

    try:
        chromium.open(page)
        benchmark.pedantic(save, rounds=20, warmup_rounds=2)
    finally:
        chromium.close()
    with pdfplumber.open(tmp_path / "out.pdf") as pdf:
        assert len(pdf.pages) == body.count("<svg")
        assert all("FiraGO" in letter["fontname"] for letter in pdf.pages[0].chars)


@each_order
def test_from_the_command_line(benchmark, sample_of, tmp_path, monkeypatch, order):
    # An installed app has its bytecode; here the round of warming up writes it.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path / "bytecode"))
    benchmark.group = f"paper: {order}, cold"
    command = [sys.executable, "-m", "zcampaign_ui", "print", sample_of(), "-o", tmp_path / "out.pdf", "--paper", "a4"]
    if order == "roster":
        with CampaignFile.open(sample_of()) as file, file.reading() as state:
            command += ["--sheet", "roster", "--gang", state.gang(1).name]
    benchmark.pedantic(subprocess.run, (command,), {"check": True, "capture_output": True}, rounds=5, warmup_rounds=1)


@needs_chromium
@each_order
def test_a_cold_chromium(benchmark, sample_of, tmp_path, order):
    benchmark.group = f"paper: {order}, cold"
    page, _ = same_content(sample_of(), ORDERS[order], tmp_path)
    printing = ["--no-pdf-header-footer", f"--print-to-pdf={tmp_path / 'out.pdf'}", page.as_uri()]
    command = [*chromium_command(tmp_path), *printing]
    benchmark.pedantic(subprocess.run, (command,), {"check": True, "capture_output": True}, rounds=5, warmup_rounds=1)


@pytest.mark.parametrize("gangs", [4, 10, 20, 40])
def test_the_time_for_a_page_as_gangs_are_added(benchmark, sample_of, tmp_path, gangs):
    benchmark.group = "paper: club pack, two pages a gang and two more"
    order = Order(CLUB_PACK, tuple(range(1, gangs + 1)), "a4", blank_tracker=True)
    time_ours(benchmark, sample_of("40-gangs"), order, tmp_path / "out.pdf")


@pytest.mark.parametrize("size", ["usual", "120-days", "40-gangs"])
@pytest.mark.parametrize("sheet", ["roster", "gazette", "yearbook"])
def test_the_gazette_and_the_yearbook_beside_a_roster(benchmark, sample_of, tmp_path, sheet, size):
    benchmark.group = f"paper: gazette, {size}"
    order = ORDERS.get(sheet, Order((sheet,), paper="a4"))
    time_ours(benchmark, sample_of(size), order, tmp_path / "out.pdf", rounds=3 if sheet == "yearbook" else 20)


@pytest.mark.parametrize("size", ["usual", "120-days", "40-gangs"])
def test_the_picture_of_the_day(benchmark, sample_of, size):
    benchmark.group = f"paper: gazette, {size}"
    with CampaignFile.open(sample_of(size)) as file:
        benchmark.pedantic(day_picture, (Service(file),), setup=wrapped.cache_clear, rounds=10, warmup_rounds=1)
