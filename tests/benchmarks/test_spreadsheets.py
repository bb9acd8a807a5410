"""Import and export, each beside the least that the same file could cost."""

import csv
import tracemalloc
from contextlib import ExitStack
from itertools import count

import pytest
from openpyxl import Workbook, load_workbook

from tests.club import Club
from tests.exchange.rosters import HEADINGS, TIDY, as_text, as_workbook, import_into
from zcampaign.exchange.books.files import read_book
from zcampaign.exchange.rosters.reader import read_rosters
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.service import Service
from zcampaign.service.exports import save_export


@pytest.fixture
def service(campaign):
    with Service.open(campaign) as service:
        yield service


@pytest.fixture
def timed(benchmark, campaign):
    def timed(group, work, **options):
        benchmark.group = f"{group}, {campaign.stem}"
        benchmark.pedantic(work, rounds=3, warmup_rounds=1, **options)

    return timed


@pytest.fixture(params=[".csv", ".xlsx"])
def roster(request, service, tmp_path):
    save_export(service, path := tmp_path / f"roster{request.param}")
    return path


def test_export_floor(timed, service, tmp_path):
    """openpyxl writing the same cells with no styles."""
    save_export(service, out := tmp_path / "out.xlsx")
    sheets = [list(sheet.values) for sheet in load_workbook(out)]

    def write():
        book = Workbook(write_only=True)
        for rows in sheets:
            sheet = book.create_sheet()
            for row in rows:
                sheet.append(row)
        book.save(out)

    timed("export", write)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".json"])
def test_export(timed, service, tmp_path, suffix):
    timed("export", lambda: save_export(service, tmp_path / f"out{suffix}"))


def test_import_floor(timed, roster):
    """The library alone reading the cells."""

    def read():
        if roster.suffix == ".csv":
            return list(csv.reader(roster.read_text("utf-8-sig").splitlines()))
        book = load_workbook(roster, read_only=True)
        rows = list(book.worksheets[0].values)
        book.close()
        return rows

    timed(f"import {roster.suffix}", read)


def test_preview(timed, roster):
    timed(f"import {roster.suffix}", lambda: read_rosters(read_book(roster), survival_rules()))


def test_import(timed, roster, tmp_path):
    """Into a new campaign, with its backup."""
    with ExitStack() as clubs:
        paths = (tmp_path / f"new-{number}.zcampaign" for number in count())
        timed(
            f"import {roster.suffix}", import_into, setup=lambda: ((clubs.enter_context(Club(next(paths))), roster), {})
        )


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@pytest.mark.parametrize("times", [1, 10, 100])
def test_growth(benchmark, tmp_path, suffix, times):
    """Reading a usual roster of 4 gangs of 8, and one 10 and 100 times as long. Its peak memory is in `extra_info`."""
    count = 32 * times
    rows = [
        HEADINGS,
        *([f"Gang {at * min(4 * times, 40) // count}", "Kim", f"Inès {at}", *TIDY[1][3:]] for at in range(count)),
    ]
    path, rules = tmp_path / f"roster{suffix}", survival_rules()
    path.write_bytes(as_text(rows).encode() if suffix == ".csv" else as_workbook(Sheet=rows))

    def read():
        return read_rosters(read_book(path), rules)

    benchmark.group = f"growth {suffix}"
    reading = benchmark.pedantic(read, rounds=5, warmup_rounds=1)
    assert sum(len(gang.members) for gang in reading.gangs) == count
    tracemalloc.start()
    read()
    benchmark.extra_info["peak MB"] = round(tracemalloc.get_traced_memory()[1] / 1e6, 1)
    tracemalloc.stop()
