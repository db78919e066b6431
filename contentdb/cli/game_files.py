"""The game's files that a command line names, each with its place in the game's folder."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

import click

from apps.assets.files import AssetFile, asset_files, require_few
from apps.documents.files.archives import unpacked
from apps.documents.files.excluding import in_force, is_excluded
from apps.documents.files.uploads import Upload
from apps.documents.limits import MAX_FILES
from apps.documents.phrases import listed, one_line
from contentdb.cli.inputs import GAME_FILE, read_upload
from contentdb.client.assets import assets_in, read_image
from contentdb.client.locks import LOCK, read_lock
from contentdb.client.merge import files_in

GAME_PATH = click.Path(exists=True, allow_dash=True, path_type=Path)

C = TypeVar("C", bound=Callable[..., Any])
Known = Callable[[], Collection[str]]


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


def read_game_files(
    paths: Sequence[Path], exclude: Sequence[str] = (), known: Known = tuple
) -> list[Upload]:
    """A folder means every JSON file below it, and so does a zip."""
    uploads = [each for files in by_game_folder(paths, exclude, known).values() for each in files]
    if paths and not uploads:
        raise click.UsageError(f"{one_line(listed(map(str, paths)))} has no .json file in it.")
    return unpacked(uploads)


def read_assets(paths: Sequence[Path], exclude: Sequence[str], known: Known) -> list[AssetFile]:
    """The other files of the folders and zips among the paths."""
    found: dict[str, Path] = {}
    for given in filter(Path.is_dir, paths):
        root, patterns = _root_of(given, exclude, known)
        found |= dict.fromkeys(assets_in(root, patterns, given.resolve()), root)
    require_few(len(found))
    zips = (read_upload(path) for path in paths if path.is_file())
    images = ((path, read_image(root, path)) for path, root in found.items())
    return asset_files(images, zips)


def by_game_folder(
    paths: Sequence[Path], exclude: Sequence[str] = (), known: Known = tuple
) -> dict[Path, list[Upload]]:
    """`known` gives the paths of the game's files, by which a subfolder without a lock is told."""
    found: dict[Path, dict[str, Upload]] = {}
    for given in paths:
        start = given if given.is_dir() else given.parent
        if given.is_dir():
            names, (root, patterns) = files_in(given), _root_of(given, exclude, known)
        else:
            names, root, patterns = [given.name], game_folder(start), ()
        within = "".join(f"{step}/" for step in start.resolve().relative_to(root).parts)
        places = {name: within + name for name in names}
        places = {n: path for n, path in places.items() if not is_excluded(path, patterns)}
        if len(places) > MAX_FILES:
            many = f"more than {MAX_FILES:,} .json files"
            raise click.UsageError(f"{one_line(str(given))} has {many} in it.")
        files, is_placed = found.setdefault(root, {}), given.is_dir() or read_lock(root)
        for name, path in places.items():
            place = one_line(path) if is_placed else ""
            files.setdefault(path, read_upload(start / name, place))
    return {root: list(files.values()) for root, files in found.items()}


def _root_of(folder: Path, exclude: Sequence[str], known: Known) -> tuple[Path, tuple[str, ...]]:
    """The game's folder, and the patterns of what it leaves out."""
    root = game_folder(folder)
    if lock := read_lock(root):
        return root, in_force([*lock.exclude, *exclude])
    return _root_above(root, files_in(folder), known()), in_force(exclude)


def _root_above(folder: Path, names: Sequence[str], known: Collection[str]) -> Path:
    """The game's folder, if this one has the name of one of its subfolders, and fits it better."""
    subfolders = {parent for path in known for parent in PurePosixPath(path).parents}
    paths = set(known)

    def fit(root: Path) -> tuple[int, int]:
        """How many of its files the game then has, and how many lie in a folder that it has."""
        below = PurePosixPath(*folder.relative_to(root).parts)
        placed = [below / name for name in names] if below in subfolders else []
        beside = [path for path in placed if path.parent.name and path.parent in subfolders]
        return sum(str(path) in paths for path in placed), len(beside)

    return max((folder, *folder.parents), key=fit)


def files_beside(root: Path, given: Sequence[Upload]) -> list[Upload]:
    """The folder's other files, if its game has adopted some: their references lead anywhere."""
    lock, known = read_lock(root), {upload.path for upload in given}
    names = [name for name in lock.hashes if name not in known] if lock and lock.adopted else []
    return [read_upload(root / n, n) for n in names if (root / n).is_file()]
