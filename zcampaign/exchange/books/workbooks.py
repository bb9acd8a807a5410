"""Tells which kind of workbook a file is, and refuses one that is damaged.

.xlsx and .ods are streamed through the standard library's XML parser, because no workbook library both tells what is
hidden or struck through and keeps to the limits: python-calamine tells neither and holds a sheet as a full grid,
openpyxl tells hidden rows only when it loads every cell and style, and odfpy loads the whole document.
"""

from concurrent.futures import CancelledError
from io import BytesIO
from zipfile import ZipFile

from zcampaign import limits
from zcampaign.errors import Refusal
from zcampaign.exchange.books.building import Budget
from zcampaign.exchange.books.cells import Sheet
from zcampaign.exchange.books.ods import read_ods
from zcampaign.exchange.books.xls import read_xls
from zcampaign.exchange.books.xlsx import read_xlsx
from zcampaign.exchange.books.zipped_xml import XmlArchive


def read_workbook(data: bytes, budget: Budget, *, zipped: bool) -> list[Sheet]:
    try:
        return _read_zipped(data, budget) if zipped else read_xls(data, budget)
    except (Refusal, CancelledError):
        raise
    except Exception as error:  # zipfile, zlib, expat and xlrd each have their own errors, and let others through
        raise Refusal(
            f"{budget.name} is damaged, has a password, or is not an .xlsx, .xls or .ods workbook. "
            "Save it again as a plain .xlsx or as CSV."
        ) from error


def _read_zipped(data: bytes, budget: Budget) -> list[Sheet]:
    with ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
            raise Refusal(f"{budget.name} unpacks to more than the limit of {limits.UNPACKED_BYTES // 1_000_000} MB.")
        package = XmlArchive(archive, budget)
        return read_ods(package) if "content.xml" in package else read_xlsx(package)
