"""contentdb.lock: the manifest of the files that were last pulled into a folder."""

import json
from collections.abc import Collection
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from apps.documents.paths import clashing_paths, path_fault
from apps.documents.refusals import Refusal
from apps.documents.values import Json

LOCK = "contentdb.lock"


class BadLock(Refusal):
    def __init__(self, folder: Path) -> None:
        super().__init__(f"{folder / LOCK} is damaged. Take it from version control, or delete it.")


@dataclass(frozen=True)
class Lock:
    release: int | None
    draft: int | None
    hashes: dict[str, str]
    declarations: dict[str, Json]
    only: tuple[str, ...] = ()  # the files that this folder takes; none means all
    line: str = ""  # where a push goes; empty for main

    @classmethod
    def from_manifest(cls, manifest: Json, draft: int | None = None) -> "Lock":
        """Raises ValueError if it is not one."""
        try:
            hashes = {file["name"]: file["sha256"] for file in manifest["files"]}
            declarations = manifest.get("declarations", {})
            draft, only = manifest.get("draft", draft), tuple(manifest.get("only", ()))
            line = manifest.get("line", "")
            lock = cls(manifest["release"], draft, hashes, declarations, only, line)
            is_sound = (
                not any(map(path_fault, [*hashes, *only]))  # none leads out of the folder
                and not any(clashing_paths(hashes))
                and type(lock.release or lock.draft) is int
                and isinstance(line, str)
                and all(isinstance(each, list) for each in declarations.values())
            )
        except (KeyError, TypeError, AttributeError) as error:
            raise ValueError("not a manifest") from error
        if not is_sound:
            raise ValueError("not a manifest")
        return lock

    def limited_to(self, only: Collection[str]) -> "Lock":
        hashes = {name: value for name, value in self.hashes.items() if not only or name in only}
        return replace(self, hashes=hashes, only=tuple(sorted(set(only))))

    @property
    def adopted(self) -> bool:
        """Whether the game has files of its own, which may lie in subfolders."""
        return "file-types" in self.declarations

    @property
    def source(self) -> str:
        return f"release {self.release}" if self.release else f"draft {self.draft}"

    def as_bytes(self) -> bytes:
        files = [{"name": name, "sha256": value} for name, value in self.hashes.items()]
        optional = {
            "line": self.line,
            "draft": self.draft,
            "only": self.only,
            "declarations": self.declarations,
        }
        lock = {"release": self.release, "files": files} | {k: v for k, v in optional.items() if v}
        return f"{json.dumps(lock, indent=2)}\n".encode()


def read_lock(folder: Path) -> Lock | None:
    path = folder / LOCK
    if not path.is_file():
        return None
    try:
        return Lock.from_manifest(json.loads(path.read_bytes()))
    except (ValueError, RecursionError):
        raise BadLock(folder) from None


def hash_of(data: bytes) -> str:
    return sha256(data).hexdigest()


def matches(data: bytes, wanted: str | None) -> bool:
    """Git may check a file out with other line ends, which is no edit."""
    unix = data.replace(b"\r\n", b"\n")
    return any(hash_of(each) == wanted for each in (data, unix, unix.replace(b"\n", b"\r\n")))
