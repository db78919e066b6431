"""What somebody typed into a cell, as a value. What could mean two things is refused."""

import re

from apps.balance.grid.cells import Cell
from apps.documents.phrases import quoted
from apps.documents.schemas.shapes import NumberAsText
from apps.documents.shapes.containers import Free
from apps.documents.shapes.scalars import Boolean, Text, as_number, parse_number
from apps.documents.values import BAD, Json

_GROUPED = r"[+-]?(?:[1-9]\d{{0,2}}(?:[{marks} '’\xa0\u202f]\d{{3}})+|\d*)(?:[{point}]\d*)?"
_NOTATIONS = {
    point: re.compile(_GROUPED.format(marks=marks, point=point) + r"(?:[eE][+-]?\d+)?", re.ASCII)
    for point, marks in (".,", ",.")
}
# The minus sign, and the full-width digits and marks that Japanese and Chinese keyboards type.
_AS_ASCII = {ord("−"): ord("-")} | {code + 0xFEE0: code for code in b"0123456789+-.,"}
_SWITCHES = {"true": True, "yes": True, "false": False, "no": False}


class Unreadable(Exception):
    """Its text says what is wrong with a cell."""


def readings(text: str) -> dict[str, int | float]:
    """The numbers that the text can mean, by its decimal mark: "1,250" is 1250 or 1.25."""
    text, found = text.strip().translate(_AS_ASCII), {}
    if text[:1] + text[-1:] == "()":  # as accounts write a negative number
        text = f"-{text[1:-1]}"
    for point, notation in _NOTATIONS.items():
        if notation.fullmatch(text):
            bare = re.sub(rf"[^\d{point}eE+-]", "", text).replace(point, ".")
            if (number := as_number(parse_number(bare))) is not None:
                found[point] = number
    return found


def value_for(cell: Cell, text: str, *, comma_is_decimal: bool) -> Json:
    is_exact_text = cell.as_written and isinstance(cell.shape, Text) and not cell.is_number
    if not (text if is_exact_text else text.strip()):
        if cell.when_empty is BAD:
            raise Unreadable("is empty, but needs a value.")
        return cell.when_empty
    if isinstance(cell.shape, Boolean):
        if (switch := _SWITCHES.get(text.strip().casefold())) is None:
            raise Unreadable(f"is {quoted(text)}, but must be true or false.")
        return switch
    if not cell.is_number:
        return text  # the shape reads it
    number = _number(text, cell.is_whole, comma_is_decimal)
    if cell.is_whole:
        if number != int(number):
            raise Unreadable(f"is {quoted(number)}, but must be a whole number.")
        return int(number)
    if isinstance(cell.value, str) or isinstance(cell.shape, NumberAsText):
        return str(number)
    if isinstance(cell.shape, Free) or (cell.as_written and isinstance(cell.value, float)):
        return float(number)
    return int(number) if cell.as_written and number == int(number) else number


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
