"""contentdb.lock: what was last pulled into a folder, and last pushed from it."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path

from apps.documents.paths import clashing_paths, path_fault
from apps.documents.refusals import Refusal
from apps.documents.values import Json
from contentdb.client.lock_text import FILE_TYPES, unpacked, write_lock

LOCK = "contentdb.lock"


class BadLock(Refusal):
    def __init__(self, folder: Path) -> None:
        super().__init__(
            f"{folder / LOCK} is damaged. Take it from version control, or delete it. After a "
            "conflict in git, take the one with the later release."
        )


@dataclass(frozen=True)
class Lock:
    release: int | None
    draft: int | None
    hashes: dict[str, str]
    declarations: dict[str, Json]
    only: tuple[str, ...] = ()  # the files that this folder takes; none means all
    line: str = ""  # where a push goes; empty for main
    exclude: tuple[str, ...] = ()  # the patterns of the files that the game leaves out
    pushed: int | None = None  # the server's id of the last push
    # Each file that a push has changed since the pull, as it was last pushed: None if deleted.
    sent: dict[str, str | None] = field(default_factory=dict)
    # The folder's other files, each with its hash if it is an image. None for one that a push has
    # added, changed or deleted, which every push sends until a pull finds that released.
    assets: dict[str, str | None] = field(default_factory=dict)
    other_assets: tuple[str, ...] = ()  # those of the release that the folder has never had

    @classmethod
    def from_manifest(cls, manifest: Json, draft: int | None = None) -> "Lock":
        """A lock is a manifest with some more keys. Raises ValueError if it is neither."""
        try:
            push = manifest.get("pushed", {"id": None, "files": []})
            lock = cls(
                manifest["release"],
                manifest.get("draft", draft),
                {file["name"]: file["sha256"] for file in manifest["files"]},
                unpacked(manifest),
                tuple(manifest.get("only", ())),
                manifest.get("line", ""),
                tuple(manifest.get("exclude", ())),
                push["id"],
                {file["name"]: file["sha256"] for file in push["files"]},
                {file["name"]: file["sha256"] for file in manifest.get("assets", ())},
                tuple(manifest.get("other_assets", ())),
            )
            is_sound = (
                not any(map(path_fault, [*lock.known, *lock.only]))  # none leads out of the folder
                and not any(clashing_paths(lock.hashes))
                and type(lock.release or lock.draft) is int
                and type(lock.pushed or 0) is int
                and all(isinstance(each, str) for each in (lock.line, *lock.exclude, *lock.adopted))
                and all(isinstance(each, str) for each in (*lock.assets, *lock.other_assets))
                and all(isinstance(each, list) for each in lock.declarations.values())
            )
        except (KeyError, TypeError, AttributeError) as error:
            raise ValueError("not a manifest") from error
        if not is_sound:
            raise ValueError("not a manifest")
        return lock

    def limited_to(self, only: Collection[str]) -> "Lock":
        hashes = {name: value for name, value in self.hashes.items() if not only or name in only}
        return replace(self, hashes=hashes, only=tuple(sorted(set(only))))

    def takes(self, name: str) -> bool:
        return not self.only or name in self.only

    def after_push(
        self,
        pushed: int,
        files: Mapping[str, bytes],
        deleted: list[str],
        assets: Collection[str] = (),
    ) -> "Lock":
        """A file stays noted once it is as pulled again, since that revert may not be released."""
        changed = {
            name: hash_of(data)
            for name, data in files.items()
            if name in self.sent or not matches(data, self.hashes.get(name))
        }
        sent = dict(sorted((self.sent | changed | dict.fromkeys(deleted)).items()))
        if not (sent or assets):
            return self
        only = self.only and tuple(sorted({*self.only, *changed}))
        noted = self.assets | dict.fromkeys(assets)
        return replace(self, pushed=pushed, sent=sent, only=only, assets=noted)

    def as_pushed(self) -> "Lock":
        """As if the folder had pulled exactly what it has pushed."""
        hashes = {name: value for name, value in {**self.hashes, **self.sent}.items() if value}
        return replace(self, hashes=hashes, pushed=None, sent={})

    @property
    def known(self) -> list[str]:
        """The files that were pulled or pushed."""
        return list({**self.hashes, **self.sent})

    @cached_property
    def adopted(self) -> set[str]:
        """The game's files of its own, which may lie in subfolders."""
        return {file["name"] for file in self.declarations.get(FILE_TYPES, ())}

    @property
    def source(self) -> str:
        return f"release {self.release}" if self.release else f"draft {self.draft}"

    def as_bytes(self) -> bytes:
        """A pull and a push change lines that lie apart, so git can merge the two."""
        head = {"line": self.line, "draft": self.draft, "only": [*self.only]}
        push = self.pushed and {"id": self.pushed, "files": _listed(self.sent)}
        assets = _listed(dict(sorted(self.assets.items())))
        tail: dict[str, Json] = {"other_assets": [*self.other_assets], "assets": assets}
        tail |= {"exclude": [*self.exclude], "pushed": push}
        return write_lock(
            {"release": self.release}
            | {key: value for key, value in head.items() if value}
            | {"files": _listed(self.hashes)}
            | {key: value for key, value in tail.items() if value}
            | {"declarations": self.declarations}
        )


def _listed(hashes: Mapping[str, str | None]) -> list[Json]:
    return [{"name": name, "sha256": value} for name, value in hashes.items()]


def read_lock(folder: Path) -> Lock | None:
    path = folder / LOCK
    try:
        return _parsed(path.read_bytes()) if path.is_file() else None
    except (ValueError, RecursionError):
        raise BadLock(folder) from None


@lru_cache(maxsize=2)  # a command asks for the lock of each of a game's files
def _parsed(data: bytes) -> Lock:
    return Lock.from_manifest(json.loads(data))


def hash_of(data: bytes) -> str:
    return sha256(data).hexdigest()


def matches(data: bytes, wanted: str | None) -> bool:
    """Git may check a file out with other line ends, which is no edit."""
    unix = data.replace(b"\r\n", b"\n")
    return any(hash_of(each) == wanted for each in (data, unix, unix.replace(b"\n", b"\r\n")))
