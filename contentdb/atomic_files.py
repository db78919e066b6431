"""Writing files so that a reader, or a failure, never meets half of one."""

import os
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A new file that takes the place of `path` if the block succeeds."""
    path = path.resolve()
    if path.is_dir():
        raise IsADirectoryError(f"{path} is a folder, where a file belongs.")
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with temporary.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, temporary)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def replace_files(files: Mapping[Path, bytes]) -> list[Path]:
    """Write those that differ, and return them. None is replaced until all are written."""
    changed = [p for p, data in files.items() if not p.is_file() or p.read_bytes() != data]
    with ExitStack() as stack:
        for path in reversed(changed):  # the stack unwinds backwards
            file = stack.enter_context(replacing(path))
            file.write(files[path])
            file.flush()
    return changed
