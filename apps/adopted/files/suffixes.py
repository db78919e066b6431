"""A .jsonc or .json5 file may hold what the game would not read under another suffix."""

from pathlib import PurePosixPath
from typing import NoReturn

from apps.adopted.documents import ID, TEXT, value_of
from apps.adopted.files.dialects import dialect_of, liberties_in, slips_of
from apps.adopted.files.parts import parts_of
from apps.adopted.models import FileType
from apps.documents.catalogue import catalogue_of, file_of
from apps.documents.content import Content
from apps.documents.diff.difference import difference
from apps.documents.jsontext.comments import words_in
from apps.documents.jsontext.items import Item, assemble
from apps.documents.jsontext.liberties import IN_WORDS, Liberty, implied_by
from apps.documents.phrases import listed, printable
from apps.documents.problems import BAD_PATH, Finding
from apps.documents.records import FILE, Record
from apps.documents.refusals import Invalid
from apps.documents.values import with_value


def readable_where_moved(old: Content, new: Content) -> Content:
    """A record is written anew if that loses only spelling. Otherwise this raises Invalid."""
    anew = []
    for was, now in difference(old, new).pairs:
        if was and now and now.kind.slug == FileType.kind:
            _check_file(was.name, now, new)
        elif was and now and was.file_key != now.file_key:
            anew.append(_fitted(file_of(was, old), now, new))
    return new.with_records(anew)


def _check_file(origin: str, file: Record, game: Content) -> None:
    lost = implied_by(origin) - implied_by(file.name)
    if lost and (written := catalogue_of(game).files.get(file)):
        text = written.render(game)
        if unread := _unread(text, file, game) & lost:
            _refuse(file, unread, origin, file, game)


def _fitted(origin: str, record: Record, game: Content) -> Record:
    file = game.named(FileType.kind, file_of(record, game)) if implied_by(origin) else None
    if file is None:
        return record
    is_keyed = any((p.slug, p.layout) == (record.kind.slug, "keyed") for p in parts_of(file))
    item = Item(record.doc[ID] if is_keyed else None, value_of(record.doc), record.doc[TEXT])
    text = assemble("{}" if is_keyed else "[]", {(): [item]})
    if not (unread := _unread(text, file, game) & implied_by(origin)):
        return record
    if words_in(text) or Liberty.ENDLESS in unread:  # Infinity would become text
        _refuse(record, unread, origin, file, game)
    return Record(record.kind, with_value(record.doc, (TEXT,), ""))


def _unread(text: str, file: Record, game: Content) -> set[str]:
    """A file that was imported with a liberty has been warned of it already."""
    taken = liberties_in(text, file.name) - slips_of(file)
    return taken and taken - dialect_of(game.of(FileType.kind).values())


def _refuse(record: Record, unread: set[str], origin: str, file: Record, game: Content) -> NoReturn:
    text = (
        f"has {listed(IN_WORDS[each] for each in Liberty if each in unread)}, which the game may "
        f"not read in {printable(file.name)}. Choose a path that ends in "
        f"{PurePosixPath(origin).suffix}, or first import {printable(origin)} again without that."
    )
    at = ("name",) if record is file else (FILE,)
    raise Invalid([record.problem(Finding(BAD_PATH, at, text), game.declared)])
