"""Apart from `read`, so that the client can send a file without importing the kinds."""

from dataclasses import dataclass
from pathlib import PurePath


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes
    path: str = ""  # within the game's folder, if that is known

    @property
    def path_in_game(self) -> str:
        return self.path or PurePath(self.name).name
