"""What the grid's page and the server say to each other, as JSON."""

import json
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from apps.balance.grid.actions import BadCells, CellEdit
from apps.balance.grid.cells import Cell, GridLine
from apps.balance.grid.filter_and_sort import Position
from apps.balance.grid.record_cells import lines_of
from apps.content.grids import Grid
from apps.content.views.kind_admin import admin_of
from apps.content.views.record_files import files_of_records
from apps.documents.content import Content
from apps.documents.diff.changes import differs
from apps.documents.shapes.scalars import Boolean
from apps.documents.values import Json

_EDIT_KEYS = ("line", "column", "was", "text")


def lines_as_json(
    grid: Grid, content: Content, positions: Iterable[Position], published: Content
) -> Iterator[Json]:
    paths = files_of_records(content, grid.kind).paths
    for record, run in groupby(positions, itemgetter(0)):
        lines = {line.path: line for line in lines_of(grid, record, content)}
        old = published.get(record.kind.slug, record.uid)
        old_lines = lines_of(grid, old, published) if old and differs(old, record) else ()
        earlier = {line.id: line for line in old_lines}
        address = admin_of(record.kind.slug).address("change", record.uid)
        for _, outline in run:
            line = lines.get(outline.path) or GridLine("", record, outline.part, outline.path)
            before = earlier.get(line.id, line).cells
            yield {
                "id": line.id,
                "record": record.title,
                "address": address,
                "part": line.part,
                "file": paths.get(record.uid, ""),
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


def read_edits(text: str, grid: str) -> list[CellEdit] | None:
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
    texts: list[Json] = [{key: str(value) for key, value in edit.items()} for edit in sent]
    return [CellEdit(grid, **each) for each in texts]


def faults_as_json(refusal: BadCells) -> list[Json]:
    return [
        {"line": edit.line, "column": edit.column, "message": message, "now": now, "gone": is_gone}
        for edit, message, now, is_gone in refusal.faults
    ]
