"""Apart from `read`, so that the client can send a file without importing the kinds."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import PurePath


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes
    path: str = ""  # within the game's folder, if that is known
    encoding: str = ""  # if a person has named it; as `encoding_named` gives it

    @property
    def path_in_game(self) -> str:
        return self.path or PurePath(self.name).name


def in_encoding(uploads: Iterable[Upload], encoding: str) -> list[Upload]:
    return [replace(upload, encoding=encoding) if encoding else upload for upload in uploads]
