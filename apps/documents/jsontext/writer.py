"""Writes a value into the text that it came from, and changes only what differs."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from apps.documents.jsontext.entries import (
    Container,
    Separator,
    TextEntry,
    breaks_line,
    emptied,
    join,
    plain_json,
    read_container,
    read_entry,
    root_start,
    without_comments,
)
from apps.documents.jsontext.examples import Examples, Model
from apps.documents.jsontext.headings import ending_on, under
from apps.documents.jsontext.lenient import Scanner
from apps.documents.jsontext.pairing import Wanted, identical, wanted_items, wanted_keys
from apps.documents.jsontext.style import Style
from apps.documents.values import ABSENT, Json


def rewrite(text: str, value: Json) -> str:
    """The text, which is JSON with any liberties, changed to hold this value."""
    start = root_start(text)
    root, end = read_entry(text, Scanner(plain_json(text)), start, keyed=False)
    if identical(root.value, value):
        return text
    writer = TextWriter(Style(lambda: without_comments(text)))
    return text[:start] + writer.edit(root, value, Margin()) + text[end:]


class Margin(NamedTuple):
    """The indentation of a value's first line, and whether its container is on that one line."""

    indent: str = ""
    inline: bool = False

    def after(self, gap: str) -> "Margin":
        if not breaks_line(gap):
            return self
        line = gap[max(gap.rfind("\n"), gap.rfind("\r")) + 1 :]
        return Margin(line[: len(line) - len(line.lstrip())])


class TextWriter:
    def __init__(self, style: Style) -> None:
        self.style = style

    def edit(self, old: TextEntry, value: Json, margin: Margin) -> str:
        """The text of a value that differs from the old one."""
        if isinstance(old.value, dict) and isinstance(value, dict):
            container, _ = read_container(old.text)
            wanted = wanted_keys(container.entries, old.value, value)
        elif isinstance(old.value, list) and isinstance(value, list):
            container, _ = read_container(old.text)
            wanted = wanted_items(container.entries, old.value, value)
        elif isinstance(value, (dict, list)):
            return self._new_value(value, None, margin)
        else:
            return self.style.spell(value, old.text)
        if not container.entries:
            container = self.opened(container, wanted, margin)
        return self.fill(container, wanted, margin)

    def opened(self, empty: Container, wanted: Sequence[Wanted], margin: Margin) -> Container:
        """A container that was empty, with the spacing that it needs to hold entries."""
        flat = not any(isinstance(entry.value, (dict, list)) for entry in wanted)
        if not empty.head and not breaks_line(empty.tail.right):
            return self.style.container(empty.brackets, flat, *margin)
        new_line = self.style.line_end + margin.indent
        inner = Margin(margin.indent + self.style.indent).after(empty.head)
        head = empty.head + self.style.line_end + inner.indent
        return Container(empty.brackets, head, Separator("", "", new_line))

    def fill(
        self,
        container: Container,
        wanted: Sequence[Wanted],
        margin: Margin,
        examples: Examples | None = None,
    ) -> str:
        """The text of the container with these entries."""
        if wanted and wanted[-1].value is ABSENT:
            container, wanted = ending_on(wanted[-1].heading, container), wanted[:-1]
        if not wanted:
            return emptied(container, lambda: self.style.line_end + margin.indent)
        examples = examples or Examples(container.entries or [w.old for w in wanted if w.old])
        inner = Margin(margin.indent, examples.inline).after(container.head)
        usual = examples.separator or self._separator(container.head, inner)
        entries: list[TextEntry] = []
        neighbour = None
        for key, value, entry, heading in wanted:
            neighbour = entry or neighbour
            if not (entry and entry.key == key and identical(entry.value, value)):
                separator = (entry and entry.separator) or usual
                here = inner.after(separator.right) if entries else inner
                if entry:
                    entry = self._changed(entry, key, value, here)
                else:
                    entry = self._new(key, value, examples, neighbour, here)
            entries.append(under(heading, entry, usual) if heading else entry)
        return join(container, entries, usual, lambda: self.style.line_end + inner.indent)

    def _separator(self, head: str, inner: Margin) -> Separator:
        spacing = (
            self.style.line_end + inner.indent if breaks_line(head) else self.style.after_comma
        )
        return Separator("", ",", spacing)

    def _changed(self, old: TextEntry, key: str | None, value: Json, margin: Margin) -> TextEntry:
        entry = replace(old, key=key, value=value)
        if not identical(old.value, value):
            entry.text = self.edit(old, value, margin)
        if key is None:
            entry.key_text = entry.colon = ""
        elif key != old.key:
            entry.key_text = self.style.spell_key(key, old.key_text)
        left_alone = (
            breaks_line(old.colon) and old.colon.strip() == ":" and entry.text[0] not in "[{"
        )
        if key is not None and (not old.colon or (left_alone and old.text[0] in "[{")):
            entry.colon = self.style.colon_before(entry.text, margin.indent)
        return entry

    def _new(
        self,
        key: str | None,
        value: Json,
        examples: Examples,
        near: TextEntry | None,
        margin: Margin,
    ) -> TextEntry:
        model = examples.like(key, value, near)
        text = self._new_value(value, examples.inside(model) if model else None, margin)
        if key is None:
            return TextEntry(None, value, "", "", text)
        colon = without_comments(model.colon) if model else ""
        colon = colon or self.style.colon_before(text, margin.indent)
        separator = model.separator if model and model.key == key else None
        return TextEntry(key, value, self.style.spell_key(key), colon, text, separator)

    def _new_value(self, value: Json, model: Model | None, margin: Margin) -> str:
        if isinstance(value, dict):
            brackets, wanted = "{}", [Wanted(key, item) for key, item in value.items()]
        elif isinstance(value, list):
            brackets, wanted = "[]", [Wanted(None, item) for item in value]
        else:
            return self.style.spell(value)
        if not wanted:
            return brackets
        if model:
            return self.fill(model.container, wanted, margin, model.examples)
        empty = Container(brackets, "", Separator("", "", ""))
        return self.fill(self.opened(empty, wanted, margin), wanted, margin)
