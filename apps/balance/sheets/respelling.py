"""What a spreadsheet does to a cell all by itself, which must not count as an edit."""

import re
from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal
from itertools import product

from apps.balance.grid.typed_values import readings
from apps.balance.sheets.dates import ORDERS, SECOND, pattern_of, serials_read, serials_written
from apps.balance.sheets.workbooks import DateCell
from apps.documents.shapes.scalars import as_number

_LONGEST = 60  # no date or number is spelt with more characters
_MAC_EPOCH = 1462  # some workbooks count their days from 1904
_LIKELY_SERIALS = (25_569, 73_051)  # from 1970 to 2100
_SYMBOLS = re.compile(r"\s?[%$€£¥￥₩₽₹]\s?")
_GENERAL = re.compile(r"-?(0|[1-9]\d*)([.,]\d*[1-9]|[.,]\d\d[1-9]0)?(e[+-]\d+)?")
_SCIENTIFIC = re.compile(r"-?\d(?:[.,](\d+))?E[+-]\d\d+")
_FRACTION = re.compile(r"(?:(\d+) )?(\d+)/([1-9]\d*)")
_TRANSLATED = {
    "true": {"wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar", "prawda", "истина"},
    "false": {"falsch", "faux", "falso", "onwaar", "fałsz", "ложь"},
}


def is_untouched(text: str, was: str, *, is_number: bool) -> bool:
    """Whether it is the same value, in a way that needs no note."""
    text, number = text.strip(), as_number(was)
    if text in (was.strip(), was.encode("cp1252", "replace").decode("cp1252").strip()):
        return True
    if number is None or not is_number:
        return text.casefold() == was.casefold() in ("true", "false")
    found = set(readings(text).values())
    if len(found) > 1:  # "2,000" may be how 2000 is shown, but is hardly how 2 is
        found = {each for each in found if each != int(each) or abs(each) >= 1000}
    kept = {number, float(f"{number:.15g}")} if isinstance(number, float) else {number}
    return bool(found & kept)


def is_rounded(text: str, was: str) -> bool:
    """Whether this is a long number as Excel writes it to CSV, in eleven characters."""
    if not (number := as_number(was)):
        return False
    whole_digits = Decimal(was).adjusted() + 1  # -2 for 0.00123
    plain = (max(10, whole_digits) if whole_digits > 0 else 9 + whole_digits) - (-1e9 < number < 0)
    digits = 6 if "e" in text.lower() else max(plain, 5)  # 1.23457E+11
    shorter = {float(_rounded(was, count)) for count in range(digits, 17)}
    shorter -= {number, float(f"{number:.15g}")}
    return not shorter.isdisjoint(readings(text).values())


def is_respelt(text: str, was: str, *, is_number: bool) -> bool:
    """Whether a spreadsheet took the value for a date, a number or a switch, and wrote it so.

    A number can be taken for a date too: where the decimal mark is a comma, 1.5 is the 1st of May.
    """
    if max(len(text), len(was)) > _LONGEST:
        return False
    if _is_same_moment(text, was):
        return True
    text, was = text.strip(), was.strip()
    is_translated = text.casefold() in _TRANSLATED.get(was.casefold(), ())
    return is_translated or (not is_number and _is_same_number(text, was))


def is_another_date_respelt(text: str, was: str) -> bool:
    """Whether a text that reads as a date was edited, and came back in a spreadsheet's spelling."""
    if max(len(text), len(was)) > _LONGEST or pattern_of(text) == pattern_of(was):
        return False
    if not any(serials_read(was, order) for order in ORDERS):
        return False
    first, last = _LIKELY_SERIALS
    if as_number(was) is None and any(first <= each < last for each in readings(text).values()):
        return True
    # A word in front of a number is a month only in English: "Act 12" is no date.
    is_plain = text[:1].isdecimal() or bool(serials_read(text, ORDERS[0]))
    return is_plain and any(serials_written(text, order) for order in ORDERS)


def _is_same_moment(text: str, was: str) -> bool:
    # 03/05/2024 is not 05/03/2024. A date in another spelling may come from another region.
    is_spelt_alike = pattern_of(text) == pattern_of(was)
    for orders in ([order] for order in ORDERS) if is_spelt_alike else [ORDERS]:
        held = {serial for order in orders for serial in serials_read(was, order)}
        shown = {serial for order in orders for serial in _serials_in(text, order)} if held else ()
        for before, after in product(held, shown):
            # Excel writes a date with its time to the minute.
            lost = 60 * SECOND if before > 1 and text.count(":") == 1 else SECOND
            if -SECOND / 2 < before - after < lost - SECOND / 2:
                return True
    return False


def _serials_in(text: str, order: str) -> set[float]:
    if isinstance(text, DateCell):
        return {text.serial}
    numbers = readings(text).values()
    return {*numbers, *(each + _MAC_EPOCH for each in numbers), *serials_written(text, order)}


def _is_same_number(text: str, was: str) -> bool:
    """A spreadsheet drops zeros, signs and symbols. If any were added, a person did that."""
    held, shown = _numbers(was), _numbers(text)
    if scientific := _SCIENTIFIC.fullmatch(text):
        digits = 1 + len(scientific[1] or "")
        return any(_rounded(each, digits) in shown for each in held)
    symbols = [{symbol.strip() for symbol in _SYMBOLS.findall(each)} for each in (text, was)]
    if not (_GENERAL.fullmatch(text) or (symbols[1] and symbols[0] <= symbols[1])):
        return False
    kept = {_rounded(each, 15, how) for each in held for how in (ROUND_HALF_UP, ROUND_DOWN)}
    return not shown.isdisjoint(held | kept)


def _numbers(text: str) -> set[Decimal]:
    """Those that a spreadsheet may hold for 007, 1,000, 50%, $5, 5- or 1/2."""
    if fraction := _FRACTION.fullmatch(text):
        whole, above, below = (Decimal(part or 0) for part in fraction.groups())
        return {whole + above / below}
    bare = _SYMBOLS.sub("", text)
    signed = f"-{bare[:-1]}" if bare.endswith("-") else bare
    numbers = {Decimal(str(each)) for each in readings(signed).values()}
    return {each / 100 for each in numbers} if "%" in text else numbers


def _rounded(number: str | Decimal, digits: int, how: str = ROUND_HALF_UP) -> Decimal:
    return Context(digits, how).create_decimal(str(number).strip())
