"""What somebody typed into a cell, as a value. What could mean two things is refused."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal

from apps.balance.cells import Cell, text_of
from apps.documents.phrases import quoted
from apps.documents.schemas.shapes import NumberAsText
from apps.documents.shapes.containers import Free
from apps.documents.shapes.scalars import Boolean, Text, as_number, parse_number
from apps.documents.values import Json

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


def is_untouched(text: str, was: str, *, is_number: bool) -> bool:
    """Whether a spreadsheet could have made this text of that one, all by itself."""
    text, number = text.strip(), as_number(was)
    if text in (was.strip(), was.encode("cp1252", "replace").decode("cp1252").strip()):
        return True
    if number is None:
        return text.casefold() == was.casefold() in ("true", "false")
    if not is_number:
        return text.replace(",", ".") == text_of(number) or is_rounded(text, was)
    found = set(readings(text).values())
    if len(found) > 1:  # "2,000" may be how 2000 is shown, but is hardly how 2 is
        found = {each for each in found if each != int(each) or abs(each) >= 1000}
    kept = {number, float(f"{number:.15g}")} if isinstance(number, float) else {number}
    return bool(found & kept) or is_rounded(text, was)


def is_rounded(text: str, was: str) -> bool:
    """Whether this is a long number as Excel writes it to CSV, in eleven characters."""
    if not (number := as_number(was)):
        return False
    whole_digits = Decimal(was).adjusted() + 1  # -2 for 0.00123
    plain = (max(10, whole_digits) if whole_digits > 0 else 9 + whole_digits) - (-1e9 < number < 0)
    digits = 6 if "e" in text.lower() else max(plain, 5)  # 1.23457E+11
    shorter = _roundings(was, digits) - {number, float(f"{number:.15g}")}
    return not shorter.isdisjoint(readings(text).values())


def _roundings(text: str, least: int) -> set[int | float]:
    """The number to this many significant digits, and to each greater count that a float holds."""
    contexts = (Context(digits, ROUND_HALF_UP) for digits in range(least, 17))
    return {float(context.create_decimal(text.strip())) for context in contexts}


def value_for(cell: Cell, text: str, *, comma_is_decimal: bool) -> Json:
    is_exact_text = cell.as_written and isinstance(cell.shape, Text) and not cell.is_number
    if not (text if is_exact_text else text.strip()):
        if not cell.may_be_empty:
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
