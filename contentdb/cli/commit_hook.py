"""Checking the files that a commit hook hands over, which it chose by their names alone."""

import re
from collections.abc import Callable
from os.path import relpath
from pathlib import Path

from apps.documents.files.uploads import Upload
from apps.documents.formats import FORMATS
from apps.documents.problems import MISSING_ASSET, UNKNOWN_REFERENCE, Problem
from contentdb.cli.game_files import game_folder, place_in_game, read_game_files
from contentdb.client.locks import read_lock

# Looked for in the text, because a file with a syntax error must be recognised too.
_GAME_SECTION = re.compile(rb'"(skills|projectiles)"\s*:', re.IGNORECASE)


def is_the_games(upload: Upload) -> bool:
    """A repository has other JSON files, and many tools have a config.json."""
    path = Path(upload.name)
    if path.name == "config.json" and _GAME_SECTION.search(upload.data.replace(b"\0", b"")):
        return True
    return bool(place_in_game(path)) or path.name in FORMATS.keys() - {"config.json"}


def check_staged(
    uploads: list[Upload], check: Callable[[list[Upload]], list[Problem]]
) -> list[Problem]:
    """Of the game's other files, only broken references are reported."""
    uploads = list(filter(is_the_games, uploads))
    staged = {Path(upload.name) for upload in uploads}
    beside = {path.with_name(name) for path in staged for name in FORMATS}
    for folder in {game_folder(path.parent) for path in staged}:
        lock = read_lock(folder)
        beside |= {Path(relpath(folder / name)) for name in (lock.hashes if lock else ())}
    others = {path.resolve(): path for path in sorted(beside) if path.is_file()}
    for path in staged:
        others.pop(path.resolve(), None)
    siblings = read_game_files(list(others.values()))
    names = {sibling.name for sibling in siblings}
    problems = check([*uploads, *filter(is_the_games, siblings)])
    broken = (UNKNOWN_REFERENCE, MISSING_ASSET)
    return [p for p in problems if p.file not in names or p.code in broken]
