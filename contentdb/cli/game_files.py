"""The game's files that a command line names, each with its place in the game's folder."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import click

from apps.documents.files.archives import is_game_file, unpacked
from apps.documents.files.uploads import Upload
from apps.documents.limits import MAX_FILES
from apps.documents.phrases import one_line
from contentdb.cli.inputs import GAME_FILE, read_upload
from contentdb.client.locks import LOCK, read_lock

GAME_PATH = click.Path(exists=True, allow_dash=True, path_type=Path)

C = TypeVar("C", bound=Callable[..., Any])


def adopting(command: C) -> C:
    """The options of a command that can adopt files."""
    schema = click.option(
        "--schema", type=GAME_FILE, metavar="FILE", help="Adopt with this JSON Schema."
    )
    as_is = click.option(
        "--as-is", is_flag=True, help="Adopt even a file that looks like a built-in format."
    )
    adopt = click.option(
        "--adopt", is_flag=True, help="Also take files of no known format, and infer their types."
    )
    return adopt(as_is(schema(command)))


def game_folder(folder: Path) -> Path:
    """The nearest folder with a lock: this one, or one above it whose game has adopted files."""
    folder = folder.resolve()
    locked = next((each for each in (folder, *folder.parents) if (each / LOCK).is_file()), folder)
    lock = read_lock(locked)
    return locked if lock and lock.adopted else folder


def place_in_game(file: Path) -> tuple[Path, str] | None:
    """The folder whose lock knows this file, and the file's path from there."""
    folder = game_folder(file.parent)
    path = (file.parent.resolve().relative_to(folder) / file.name).as_posix()
    lock = read_lock(folder)
    return (folder, path) if lock and path in lock.hashes else None


def read_game_files(paths: Sequence[Path]) -> list[Upload]:
    """A folder means every JSON file below it, and so does a zip."""
    return unpacked(upload for files in by_game_folder(paths).values() for upload in files)


def by_game_folder(paths: Sequence[Path]) -> dict[Path, list[Upload]]:
    found: dict[Path, dict[Path, Upload]] = {}
    for given in paths:
        start = given if given.is_dir() else given.parent
        root = game_folder(start)
        has_place = given.is_dir() or (root / LOCK).is_file()
        for file in _files_in(given) if given.is_dir() else [given]:
            path = start.resolve().relative_to(root) / file.relative_to(start)
            upload = replace(read_upload(file), path=one_line(path.as_posix()) if has_place else "")
            found.setdefault(root, {}).setdefault(path, upload)
    return {root: list(files.values()) for root, files in found.items()}


def files_beside(root: Path, given: Sequence[Upload]) -> list[Upload]:
    """The folder's other files, if its game has adopted some: their references lead anywhere."""
    lock, known = read_lock(root), {upload.path for upload in given}
    names = [name for name in lock.hashes if name not in known] if lock and lock.adopted else []
    return [replace(read_upload(root / n), path=n) for n in names if (root / n).is_file()]


def _files_in(folder: Path) -> list[Path]:
    found = (
        file for file in folder.rglob("*") if is_game_file(file.relative_to(folder).as_posix())
    )
    files = sorted(filter(Path.is_file, found))
    if not 0 < len(files) <= MAX_FILES:
        many = f"more than {MAX_FILES:,} .json files" if files else "no .json file"
        raise click.UsageError(f"{one_line(str(folder))} has {many} in it.")
    return files
