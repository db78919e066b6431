"""Cuts the items out of a file's lists and objects, each with its text, and puts them back.

An item's text is the comma and spacing before it (unless it came first), its own comments above it,
its key and value, and then, after a second comma, the comments beside it. In the frame, a mark
stands where the items were.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from apps.documents.jsontext.entries import (
    Container,
    Separator,
    TextEntry,
    join,
    plain_json,
    read_container,
    read_entry,
    root_start,
    without_comments,
)
from apps.documents.jsontext.headings import headings_of, with_spacing
from apps.documents.jsontext.lenient import BARE_KEY, COMMENT, GAP, SPACE, STRING, Scanner
from apps.documents.jsontext.pairing import Wanted
from apps.documents.jsontext.style import Style
from apps.documents.jsontext.writer import Margin, TextWriter
from apps.documents.values import Json, Path

_MARK = "/*contentdb:items"
_MARKED = re.compile(rf"(?s:.(.*){re.escape(_MARK)}({SPACE}*)(,?)\*/(.*).)")
_BEFORE_AN_ITEM = re.compile(rf"(?:({SPACE}*+),)?({SPACE}*+)((?>{COMMENT}{SPACE}*+)*+)")
_AFTER_AN_ITEM = re.compile(rf"((?>{SPACE}*+{COMMENT})*+),?(?s:(.*))")
_KEY = re.compile(rf"(?:{STRING}|{BARE_KEY}){GAP}:")


class Item(NamedTuple):
    key: str | None  # None in a list
    value: Json
    text: str = ""
    heading: str = ""  # the comments above it that are not its own


def cut(
    text: str, paths: Iterable[Path], stays: Callable[[str | None, Json], bool] = lambda *_: False
) -> tuple[str, dict[Path, list[Item]]]:
    """The text with the containers at these paths emptied, and their items.

    The paths are either the root, `()`, or top-level keys. A key that stands twice in such a
    container gives two items. One that `stays`, by its key and value, has its heading in its text.
    """
    found: dict[Path, list[Item]] = {path: [] for path in paths}

    def take_out(path: Path, container: Container, _: Margin) -> str | None:
        if not container.entries:
            return None
        for entry, heading in zip(container.entries, headings_of(container.entries), strict=True):
            found[path].append(_item(entry, "" if stays(entry.key, entry.value) else heading))
        left, comma, right = container.tail
        return f"{container.head}{_MARK}{left}{comma}*/{right}".join(container.brackets)

    return _replace(text, set(found), take_out), found


def assemble(frame: str, items: Mapping[Path, Sequence[Item]]) -> str:
    """The reverse of `cut`. Each item's key and value are written into its text."""
    writer = TextWriter(Style(lambda: _sample(frame, items)))

    def put_back(path: Path, empty: Container, margin: Margin) -> str | None:
        wanted = [Wanted(i.key, i.value, _entry(i.text), i.heading) for i in items.get(path, ())]
        inside = empty.brackets[0] + empty.head + empty.tail.right + empty.brackets[1]
        if marked := _MARKED.fullmatch(inside):
            container = Container(empty.brackets, marked[1], Separator(*marked.groups()[1:]))
            return writer.fill(container, wanted, margin)
        return writer.fill(writer.opened(empty, wanted, margin), wanted, margin) if wanted else None

    return _replace(frame, set(items), put_back, marked_too=True)


def _replace(
    text: str,
    paths: set[Path],
    new_text: Callable[[Path, Container, Margin], str | None],
    marked_too: bool = False,
) -> str:
    """Replace the containers at these paths for which `new_text` gives a text."""
    if not paths and not (marked_too and _MARK in text):
        return text
    start = root_start(text)
    root, end = read_container(text, start)
    if () in paths or not (paths or root.entries):
        if len(paths) > 1:
            raise ValueError("Either the root is cut or its keys are, not both.")
        return text[:start] + (new_text((), root, Margin()) or text[start:end]) + text[end:]
    sections: dict[Path, TextEntry] = {(e.key,): e for e in root.entries if e.key is not None}
    if missing := [path for path in paths if path not in sections]:
        raise ValueError(f"The text has nothing at {missing}.")
    first = Margin(inline=True).after(root.head)
    for path, entry in sections.items():
        if path in paths or (marked_too and entry.value in ([], {})):
            margin = first.after(entry.separator.right) if entry.separator else first
            entry.text = new_text(path, read_container(entry.text)[0], margin) or entry.text
    return text[:start] + join(root, root.entries, root.tail, str) + text[end:]


def _item(entry: TextEntry, heading: str) -> Item:
    before = "".join(entry.separator or ()) + entry.above.removeprefix(heading)
    after = entry.before_comma + (entry.beside and "," + entry.beside)
    text = f"{before}{entry.key_text}{entry.colon}{entry.text}{after}"
    return Item(entry.key, entry.value, text, with_spacing(heading, entry))


def _entry(text: str) -> TextEntry | None:
    before = _BEFORE_AN_ITEM.match(text)
    if not text or not before:
        return None
    is_keyed = bool(_KEY.match(text, before.end()))
    entry, end = read_entry(text, Scanner(plain_json(text)), before.end(), is_keyed)
    left, right, entry.above = before.groups()
    if left is not None or right:
        entry.separator = Separator(left or "", "" if left is None else ",", right)
    if after := end < len(text) and _AFTER_AN_ITEM.match(text, end):
        entry.before_comma, entry.beside = after.groups()
    return entry


def _sample(frame: str, items: Mapping[Path, Sequence[Item]]) -> str:
    """Enough like the file to tell its style, though it is not JSON."""
    texts = [
        frame.replace(_MARK, "{}" + _MARK),
        *(item.text for each in items.values() for item in each),
    ]
    return "".join(without_comments(text) for text in texts)
