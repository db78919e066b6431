"""Dates and times as spreadsheets read and write them.

A spreadsheet holds one as a serial number: the days since 1900, with the time as a fraction.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, time, timedelta

from django.utils import timezone
from openpyxl.utils.datetime import to_excel

ORDERS = ("dmy", "mdy", "ymd")  # of a date's parts, which the computer's region decides
SECOND = 1 / 86_400

_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_PART = re.compile(r"\d+|[^\W\d_年月日]+")
_DATE = re.compile(r"(?:(?:\d{1,4}(?!\d)|[^\W\d_年月日]{3,9}+)[-/., 年月日]{0,2}){2,3}")
_TIME = re.compile(
    r"""(?:^|,?\ |T)
    (?P<hours>\d{1,4})(?=:|\s?[AP]M) (?::(?P<minutes>\d\d?) (?::(?P<seconds>\d\d?(?:[.,]\d+)?))?)?
    Z?\s?(?P<half>[AP]M)?$""",
    re.IGNORECASE | re.VERBOSE,
)
_STOPWATCH = re.compile(r"\d\d?:\d\d[.,]\d+")  # minutes and seconds
# Far narrower than what a spreadsheet reads, so that 1.05 or the version 1.2.26 is not among them.
_WRITTEN = re.compile(
    r"""\d\d?[-/]\d\d?[-/]\d\d(\d\d)?                       # 3/5/24
    | \d\d\.\d\d\.\d\d | \d\d?\.\ ?\d\d?\.\ ?\d{4}\.?       # 05.03.24, 5. 3. 2024
    | \d{4}[-/.]\ ?\d\d?[-/.]\ ?\d\d?\.?                    # 2024/3/5
    | \d\d?(-|/|\.\ ?)[^\W\d_]{3,5}\.?([-/.\ ]\d\d(\d\d)?)? # 5-Mar, 05. Mrz 24
    | [^\W\d_]{3,5}\.?[-/.\ ]\d\d                           # Mar-24
    | (\d{4}年)?\d\d?月(\d\d?日)?""",
    re.VERBOSE,
)


def serial_of(moment: date | time | timedelta) -> float:
    return float(to_excel(moment))  # type: ignore[no-untyped-call]


def serials_read(text: str, order: str) -> set[float]:
    """What a spreadsheet may make of a text that it opens. Empty if that is no date or time."""
    day, clock = _split(text)
    return _serials(day, clock, order, any_language=False)


def serials_written(text: str, order: str) -> set[float]:
    """What a spreadsheet may have held, if it wrote this text."""
    day, clock = _split(text)
    words = [part for part in _PART.findall(day) if part.isalpha()]
    is_written = not day or _WRITTEN.fullmatch(day) or (words and all(map(_month, words)))
    return _serials(day, clock, order, any_language=True) if is_written else set()


def pattern_of(text: str) -> str:
    """Equal for dates that are spelt alike, such as 3/5/2024 and 12/24/2025."""
    return re.sub(r"\d\d?", "9", re.sub(r"[^\W\d_]+", "a", _split(text)[0]))


def _split(text: str) -> tuple[str, float | None]:
    """The text of the date, and the time as a fraction of a day."""
    text = text.strip()
    if _STOPWATCH.fullmatch(text):
        text = f"0:{text}"
    if not (clock := _TIME.search(text)):
        return text, None
    hours, minutes, seconds = (float(part.replace(",", ".")) for part in clock.groups("0")[:3])
    if clock["half"]:
        hours = hours % 12 + (12 if clock["half"].upper() == "PM" else 0)
    return text[: clock.start()], (hours * 3600 + minutes * 60 + seconds) * SECOND


def _serials(day: str, clock: float | None, order: str, *, any_language: bool) -> set[float]:
    if not day:
        return set() if clock is None else {clock}
    parts = _PART.findall(day)
    if len(parts) < 2 or not _DATE.fullmatch(day):
        return set()
    serials = set()
    for year, month, day_of_month in _dates(parts, order, any_language):
        with suppress(ValueError):
            serials.add(serial_of(date(year, month, day_of_month)) + (clock or 0))
    return serials


def _dates(parts: list[str], order: str, any_language: bool) -> Iterator[tuple[int, int, int]]:
    """Each year, month and day that the parts may stand for, whether or not there is such a day."""
    numbers = [part for part in parts if part.isdecimal()]
    words = [part for part in parts if not part.isdecimal()]
    if not words:
        yield from _numeric_dates(numbers, order)
    elif len(words) == 1 and ((month := _month(words[0])) or any_language):
        for each in [month] if month else range(1, 13):
            yield from _numeric_dates([str(each), *numbers], "mdy")


def _numeric_dates(numbers: list[str], order: str) -> Iterator[tuple[int, int, int]]:
    if len(numbers[0]) == 4:
        year, month, day = map(int, [*numbers, "1"][:3])
        yield year, month, day
    elif len(numbers) == 3:
        named = dict(zip(order, numbers, strict=True))
        yield _year(named["y"]), int(named["m"]), int(named["d"])
    else:
        named = dict(zip(order.replace("y", ""), numbers, strict=True))
        now = timezone.now().year
        for year in range(now - 3, now + 2):  # that in which the sheet was opened
            yield year, int(named["m"]), int(named["d"])
        yield _year(numbers[1]), int(numbers[0]), 1


def _year(digits: str) -> int:
    year = int(digits)
    return year if len(digits) > 2 else year + (2000 if year < 30 else 1900)


def _month(word: str) -> int | None:
    """By its English name, or the start of that."""
    names = enumerate(_MONTHS, 1)
    return next((number for number, name in names if name.startswith(word.casefold())), None)
