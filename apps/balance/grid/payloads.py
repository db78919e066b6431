"""What the grid's page and the server say to each other, as JSON."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from apps.balance.grid.actions import BadCells, CellEdit
from apps.balance.grid.cells import Cell, GridLine
from apps.balance.grid.record_cells import lines_of
from apps.content.grids import Grid
from apps.content.views.kind_admin import admin_of
from apps.documents.content import Content
from apps.documents.diff.changes import differs
from apps.documents.records import Record
from apps.documents.shapes.scalars import Boolean
from apps.documents.values import Json

_EDIT_KEYS = ("line", "column", "was", "text")


def lines_as_json(
    grid: Grid, lines: Iterable[GridLine], published: Content, paths: Mapping[str, str]
) -> Iterator[Json]:
    @lru_cache(maxsize=1)
    def about(record: Record) -> tuple[str, dict[str, GridLine]]:
        old = published.get(record.kind.slug, record.uid)
        earlier = lines_of(grid, old, published) if old and differs(old, record) else ()
        address = admin_of(record.kind.slug).address("change", record.uid)
        return address, {line.id: line for line in earlier}

    for line in lines:
        address, earlier = about(line.record)
        before = earlier.get(line.id, line).cells
        yield {
            "id": line.id,
            "record": line.record.title,
            "address": address,
            "part": line.part,
            "file": paths.get(line.record.uid, ""),
            "cells": {name: _cell(cell, before.get(name)) for name, cell in line.cells.items()},
            "figures": line.figures,
        }


def _cell(cell: Cell, published: Cell | None) -> list[str]:
    """Its text, what it takes, and its published text if that is another."""
    text, form, before = cell.text, _form(cell), published.text if published else ""
    return [text, form] if before == text else [text, form, before]


def _form(cell: Cell) -> str:
    if cell.is_number:
        return "whole" if cell.is_whole else "number"
    return "switch" if isinstance(cell.shape, Boolean) else "text"


def read_edits(text: str) -> list[CellEdit] | None:
    """None if the text is malformed."""
    try:
        sent = [
            {key: edit[key] for key in _EDIT_KEYS} | {"record": edit.get("record", "")}
            for edit in json.loads(text)
        ]
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
    if any(isinstance(value, list | dict) for edit in sent for value in edit.values()):
        return None
    return [CellEdit(**{key: str(value) for key, value in edit.items()}, row={}) for edit in sent]


def faults_as_json(refusal: BadCells) -> list[Json]:
    return [
        {"line": edit.line, "column": edit.column, "message": message, "now": now, "gone": is_gone}
        for edit, message, now, is_gone in refusal.faults
    ]
