"""A workbook's numbers as text. Excel keeps dates and times as numbers too, and only their format tells them apart."""

from datetime import datetime, time
from functools import lru_cache

from openpyxl.styles.numbers import is_date_format, is_timedelta_format
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

_LONGEST_FORMAT = 255  # as in Excel
_LIBREOFFICE_BOOLEAN = '"TRUE";"TRUE";"FALSE"'


def plain_number(number: float) -> str:
    """To a spreadsheet's 15 digits, so that 0.1 + 0.2 is 0.3."""
    return f"{number + 0.0:.15g}"


def percentage(number: float) -> str:
    return f"{plain_number(number * 100)}%"


def iso_date(moment: datetime) -> str:
    return str(moment.date() if moment.time() == time() else moment.replace(microsecond=0))


def clock_time(seconds: float) -> str:
    minutes, second = divmod(round(seconds), 60)
    return f"{minutes // 60:02}:{minutes % 60:02}:{second:02}"


def excel_number(number: float, number_format: str, *, from_1904: bool) -> str:
    if number_format == _LIBREOFFICE_BOOLEAN:
        return "TRUE" if number else "FALSE"
    kind = _kind(number_format[:_LONGEST_FORMAT])
    if kind == "percentage":
        return percentage(number)
    if kind == "number" or not 0 <= number < 2_900_000:  # the calendar ends with the year 9999
        return plain_number(number)
    moment = from_excel(number, MAC_EPOCH if from_1904 else WINDOWS_EPOCH)
    return iso_date(moment) if kind == "date" and isinstance(moment, datetime) else clock_time(number * 86_400)


@lru_cache(maxsize=256)
def _kind(number_format: str) -> str:
    if is_timedelta_format(number_format):
        return "duration"
    if is_date_format(number_format):
        return "date"
    return "percentage" if number_format.endswith("%") and not number_format.endswith("\\%") else "number"
