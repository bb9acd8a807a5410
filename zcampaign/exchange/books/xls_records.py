"""Looks over the records of an .xls file before xlrd reads them, because xlrd sets no limits of its own."""

from io import StringIO
from struct import pack_into, unpack_from

from xlrd import biffh
from xlrd.compdoc import CompDoc

from zcampaign.exchange.books.building import Budget
from zcampaign.exchange.books.cells import MOST_CELLS

_CELLS = {biffh.XL_LABELSST, biffh.XL_LABEL, biffh.XL_RSTRING, biffh.XL_BOOLERR}
_CELLS |= {biffh.XL_NUMBER, biffh.XL_RK, biffh.XL_MULRK, *biffh.XL_FORMULA_OPCODES}
# These hold no cell's text, and can each cost xlrd work for every cell of a range, or have it work out a formula.
_UNWANTED = {biffh.XL_BLANK, biffh.XL_MULBLANK, biffh.XL_HLINK, biffh.XL_QUICKTIP, biffh.XL_NAME}
_UNWANTED |= {biffh.XL_OBJ, biffh.XL_TXO, biffh.XL_NOTE}
_IGNORED = 0xFFFF  # no kind of record has this number
_STEPS = {biffh.XL_XF: 80, biffh.XL_FONT: 20, biffh.XL_FORMAT: 40, biffh.XL_COLINFO: 20, biffh.XL_ROW: 10}


def checked_records(data: bytes, budget: Budget) -> bytes:
    """The workbook's records, with the unwanted ones marked to be ignored. None moves, since others point to them."""
    records = bytearray(_workbook_stream(data))
    at, cells, last_row, last_column = 0, 0, -1, 0
    while at + 4 <= len(records):
        kind, length = unpack_from("<HH", records, at)
        if kind in _CELLS:
            row, column = unpack_from("<HH", records, at + 4)
            # xlrd fills each row up to its last cell.
            budget.spend(abs(column - last_column if row == last_row else column) // 8)
            last_row, last_column = row, column
            cells += (length - 6) // 6 if kind == biffh.XL_MULRK else 1
        elif kind in _UNWANTED:
            pack_into("<H", records, at, _IGNORED)
            budget.spend(4)
        elif kind == biffh.XL_FILEPASS:
            raise ValueError("It has a password.")
        elif kind == biffh.XL_SST and unpack_from("<I", records, at + 8)[0] > MOST_CELLS:
            budget.refuse(f"{MOST_CELLS:,} cells")
        elif kind == biffh.XL_MERGEDCELLS:
            budget.spend(4 + length)
        else:
            budget.spend(_STEPS.get(kind, 4))
        if cells > MOST_CELLS:
            budget.refuse(f"{MOST_CELLS:,} cells")
        at += 4 + length
    return bytes(records)


def _workbook_stream(data: bytes) -> bytes:
    document = CompDoc(data, logfile=StringIO())
    streams = {document.dirlist[at].name.lower(): document.dirlist[at] for at in reversed(document.dirlist[0].children)}
    entry = streams.get("workbook") or streams["book"]  # the second is Excel 95's
    if entry.tot_size < document.min_size_std_stream:  # xlrd would follow a damaged chain of short sectors for ever
        sector, seen = entry.first_SID, set()
        while sector >= 0:
            if sector in seen:
                raise ValueError("Its sectors run in a circle.")
            seen.add(sector)
            sector = document.SSAT[sector]
    memory, start, length = document.locate_named_stream(entry.name)
    return bytes(memory[start : start + length])
