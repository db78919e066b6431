"""Checking the files that a commit hook hands over, which it chose by their names alone."""

import re
from collections.abc import Callable
from pathlib import Path

from apps.documents.files.read import Upload
from apps.documents.formats import FORMATS
from apps.documents.problems import UNKNOWN_REFERENCE, Problem
from contentdb.cli.inputs import read_uploads
from contentdb.client.locks import read_lock

# Looked for in the text, because a file with a syntax error must be recognised too.
_GAME_SECTION = re.compile(rb'"(skills|projectiles)"\s*:', re.IGNORECASE)


def is_the_games(upload: Upload) -> bool:
    """Many tools have a config.json."""
    path = Path(upload.name)
    if path.name != "config.json" or _GAME_SECTION.search(upload.data.replace(b"\0", b"")):
        return True
    lock = read_lock(path.parent)
    return bool(lock and path.name in lock.hashes)


def check_staged(
    uploads: list[Upload], check: Callable[[list[Upload]], list[Problem]]
) -> list[Problem]:
    """Of the game's other files in their folders, only broken references are reported."""
    uploads = list(filter(is_the_games, uploads))
    staged = {Path(upload.name) for upload in uploads}
    beside = {path.with_name(name) for path in staged for name in FORMATS} - staged
    siblings = read_uploads(sorted(filter(Path.is_file, beside)))
    names = {sibling.name for sibling in siblings}
    problems = check([*uploads, *filter(is_the_games, siblings)])
    return [p for p in problems if p.file not in names or p.code == UNKNOWN_REFERENCE]
