"""A folder's other files, and the small pictures of its images. The client uses this too."""

import io
import warnings
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from hashlib import sha256
from itertools import chain

from apps.documents.files.archives import assets_in_zips
from apps.documents.files.uploads import Upload
from apps.documents.problems import TOO_LARGE, Problem
from apps.documents.refusals import Invalid

MAX_ASSETS = 20_000
MAX_IMAGE_BYTES = 16 * 1024 * 1024
MAX_PIXELS = 4096 * 4096
PICTURE_SIDE = 128
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tga", ".dds")
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "DDS", "TGA")  # no other decoder sees an upload
# How Git LFS begins the text that stands in for an image that was not fetched.
NOT_FETCHED = b"version https://git-lfs."

warnings.filterwarnings("ignore", module="PIL")  # about images that get no picture anyway


@dataclass(frozen=True)
class AssetFile:
    path: str
    picture: str = ""  # a hash of the small picture's pixels, and its longer side
    png: bytes = b""
    is_fetched: bool = True  # or else the asset keeps the picture that it has


def is_image(path: str) -> bool:
    return path.lower().endswith(IMAGE_SUFFIXES)


def is_worth_reading(path: str, size: int) -> bool:
    return is_image(path) and size <= MAX_IMAGE_BYTES


def asset_files(
    files: Iterable[tuple[str, bytes]], zips: Iterable[Upload] = (), known: Collection[str] = ()
) -> list[AssetFile]:
    """From paths with their bytes, if they are images, and from any zips. Raises Invalid."""
    assets = []
    for path, data in chain(files, assets_in_zips(zips, is_worth_reading, known)):
        assets.append(asset_file(path, data))
        require_few(len(assets))
    return assets


def require_few(assets: int) -> None:
    if assets > MAX_ASSETS:
        message = (
            f"A game can have {MAX_ASSETS:,} files beside its JSON, and this has more. Leave out "
            "the folders that the game's data does not name, for instance with --exclude."
        )
        raise Invalid([Problem(TOO_LARGE, message)])


def asset_file(path: str, data: bytes) -> AssetFile:
    """A small picture gives itself again, so the client can send that in place of the image."""
    if not data or data.startswith(NOT_FETCHED) or not is_worth_reading(path, len(data)):
        return AssetFile(path, is_fetched=not data.startswith(NOT_FETCHED))
    from PIL import Image  # it would slow the start of every command

    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS or getattr(image, "is_animated", False):
                return AssetFile(path)
            small = image.convert("RGBA")
    except Exception:  # a decoder can raise nearly anything for a damaged file
        return AssetFile(path)
    small.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
    pixels, png = small.tobytes(), io.BytesIO()
    Image.frombytes("RGBA", small.size, pixels).save(png, "PNG")  # without the image's metadata
    digest = sha256(f"{small.size}".encode() + pixels).hexdigest()
    return AssetFile(path, f"{digest[:24]}-{max(small.size)}", png.getvalue())
