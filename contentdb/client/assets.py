"""A folder's assets against its lock. They travel by version control, so a pull writes none."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from apps.assets.files import asset_file, is_image, is_worth_reading
from apps.documents.files.archives import is_asset
from apps.documents.files.excluding import is_excluded
from contentdb.client.locks import Lock, hash_of
from contentdb.client.merge import files_in
from contentdb.client.server import Refused, Server


def assets_in(root: Path, exclude: Sequence[str], within: Path | None = None) -> list[str]:
    """Their paths from the game's folder."""
    start = (within or root).relative_to(root)
    paths = ((start / name).as_posix() for name in files_in(root / start, is_asset))
    return [path for path in paths if not is_excluded(path, exclude)]


def read_image(root: Path, path: str) -> bytes:
    """Nothing for a file that can have no picture, however large it is."""
    file = root / path
    return file.read_bytes() if is_worth_reading(path, file.stat().st_size) else b""


def asset_hash(root: Path, path: str) -> str:
    data = read_image(root, path)
    return hash_of(data) if data else ""


def lacks_its_images(noted: Mapping[str, str | None], present: Mapping[str, str]) -> bool:
    """Whether none is there, even under another name, as in a checkout of only the data."""
    images = {path: value for path, value in noted.items() if is_image(path)} or noted
    is_moved = {*images.values()} & {*present.values()} - {""}
    return len(images) > 1 and not (images.keys() & present.keys() or is_moved)


def assets_after_push(folder: Path, lock: Lock) -> list[str]:
    """The paths of those that the game would then have."""
    present = assets_in(folder, lock.exclude)
    is_bare = lacks_its_images(lock.assets, {path: asset_hash(folder, path) for path in present})
    return [*present, *lock.other_assets, *(lock.assets if is_bare else ())]


def with_assets(server: Server, folder: Path, old: Lock | None, new: Lock) -> Lock:
    """A pull's lock, which notes the folder's assets that the release has come to know."""
    noted = dict(old.assets if old else {})
    present = set(assets_in(folder, new.exclude))
    unsettled = [path for path in present if path not in noted]
    unsettled += [path for path, value in noted.items() if value is None and not new.pushed]
    others = old.other_assets if old and old.source == new.source else None
    are_named = "game_assets" in str(new.declarations)  # by a key, so `validate` needs them all
    with suppress(Refused):  # by an older server, and then the next push sends them
        if new.release and (unsettled or (are_named and others is None)):
            route = f"export/assets/{new.release}/"
            known = server.retrying(lambda: server.json("GET", route))
            for path in unsettled:
                if path in known and path in present:
                    noted[path] = _hash_if_among(known[path], folder, path)
                elif path not in known and path not in present:
                    del noted[path]
            others = tuple(sorted(known.keys() - noted.keys())) if are_named else ()
    return replace(new, assets=noted, other_assets=others or ())


def _hash_if_among(pictures: Collection[str], folder: Path, path: str) -> str | None:
    file = asset_file(path, read_image(folder, path))
    return asset_hash(folder, path) if file.picture in pictures or not file.is_fetched else None
