"""What somebody typed into a cell, as a value. What could mean two things is refused."""

import math
import re

from apps.balance.cells import Cell, text_of
from apps.documents.phrases import quoted
from apps.documents.shapes.containers import Free
from apps.documents.shapes.scalars import as_number, parse_number
from apps.documents.values import ABSENT, Json

_GROUPED = r"[+-]?(?:[1-9]\d{{0,2}}(?:[{marks} '’\xa0\u202f]\d{{3}})+|\d*)(?:[{point}]\d*)?"
_NOTATIONS = {
    point: re.compile(_GROUPED.format(marks=marks, point=point) + r"(?:[eE][+-]?\d+)?", re.ASCII)
    for point, marks in (".,", ",.")
}


class Unreadable(Exception):
    """Its text says what is wrong with a cell."""


def readings(text: str) -> dict[str, int | float]:
    """The numbers that the text can mean, by its decimal mark: "1,250" is 1250 or 1.25."""
    text, found = text.strip().replace("−", "-"), {}
    for point, notation in _NOTATIONS.items():
        if notation.fullmatch(text):
            bare = re.sub(rf"[^\d{point}eE+-]", "", text).replace(point, ".")
            if (number := as_number(parse_number(bare))) is not None:
                found[point] = number
    return found


def is_untouched(text: str, was: str, *, is_number: bool) -> bool:
    """Whether a spreadsheet could have made this text of that one, all by itself."""
    text, number = text.strip(), as_number(was)
    if text in (was.strip(), was.encode("cp1252", "replace").decode("cp1252").strip()):
        return True
    if number is None:
        return text.casefold() == was and was in ("true", "false")
    if not is_number:
        return text.replace(",", ".") == text_of(number)
    found = set(readings(text).values())
    if len(found) > 1:  # "2,000" may be how 2000 is shown, but is hardly how 2 is
        found = {each for each in found if each != int(each) or abs(each) >= 1000}
    # Spreadsheets write long decimals with about ten digits.
    tolerance = 1e-8 if isinstance(number, float) and len(text) > 9 else 0
    return any(math.isclose(each, number, rel_tol=tolerance) for each in found)


def value_for(cell: Cell, text: str, *, comma_is_decimal: bool) -> Json:
    if not text.strip():
        if not cell.may_be_empty:
            raise Unreadable("is empty, but needs a value.")
        return ABSENT
    if not cell.is_number:
        return text  # the shape reads it
    number = _number(text, cell.is_whole, comma_is_decimal)
    if cell.is_whole:
        if number != int(number):
            raise Unreadable(f"is {quoted(number)}, but must be a whole number.")
        return int(number)
    if isinstance(cell.shape, Free):
        return str(number) if isinstance(cell.value, str) else float(number)
    return number


def _number(text: str, is_whole: bool, comma_is_decimal: bool) -> int | float:
    found = readings(text)
    if not found:
        raise Unreadable(f"is {quoted(text)}, which is not a number.")
    if len(set(found.values())) > 1 and (is_whole or comma_is_decimal or "," in text):
        low, high = sorted(found.values())
        raise Unreadable(
            f"is {quoted(text)}, which could mean {low:g} or {high}. Write it without a thousands "
            "separator, or with another count of decimals."
        )
    return next(iter(found.values()))
