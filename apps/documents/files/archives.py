"""The files in what somebody uploaded: single files, a folder, or a zip of one."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress

from apps.documents.files.uploads import Upload
from apps.documents.limits import MAX_BYTES, MAX_FILES
from apps.documents.paths import MANIFEST, SUFFIXES
from apps.documents.phrases import one_line
from apps.documents.problems import SYNTAX, TOO_LARGE, Code, Problem
from apps.documents.refusals import Invalid

_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_MEMBER, _MOST_MEMBERS = b"PK\x01\x02", 100_000
# zipfile cannot limit how much the other methods unpack at a time.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_SAYS_UTF_8 = 0x800
_MOST_UNPACKED = 4 * MAX_BYTES  # of a zip's other files
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)
_OUR_MANIFEST = re.compile(rb'\{\n  "release": (?:\d+|null),\n(?:  "line": .*\n)?  "files": \[')
_ZIP_AGAIN = "Zip the folder again with your system's own tool, or upload the folder itself."


def unpacked(uploads: Iterable[Upload], known: Collection[str] = ()) -> list[Upload]:
    """The uploads, with each zip replaced by its JSON files. `known` are the game's paths.

    Raises Invalid for a zip that cannot be read, and past the limits for one upload.
    """
    files: list[Upload] = []
    allowance = _Allowance()
    for upload in uploads:
        if upload.data.startswith(_ZIP_STARTS):
            files += from_folder(_members(upload, allowance), known)
        else:
            allowance.take(upload.name, files=1)
            files.append(upload)
    return files


def top_folder(paths: Iterable[str], known: Collection[str]) -> str:
    """The one folder that holds them all, with its slash, unless it is a known subfolder."""
    tops = {path.partition("/")[:2] for path in paths}
    folder = "".join(tops.pop()) if len(tops) == 1 else ""
    is_folder = folder.endswith("/") and folder not in ("/", "../") and ":" not in folder
    return folder if is_folder and not any(path.startswith(folder) for path in known) else ""


def from_folder(files: Sequence[Upload], known: Collection[str] = ()) -> list[Upload]:
    """Files with their paths from within their `top_folder`."""
    folder = top_folder((file.name for file in files), known)
    paths = (file.name.removeprefix(folder) for file in files)
    placed = (Upload(path, file.data, path) for path, file in zip(paths, files, strict=True))
    return [file for file in placed if not _is_our_manifest(file)]


def is_game_file(path: str) -> bool:
    """Whether a file found in a folder is JSON, and not something that a tool hid there."""
    return path.lower().endswith(SUFFIXES) and not _is_hidden(path)


def is_asset(path: str) -> bool:
    """Whether it is one of the folder's other files."""
    return not (is_game_file(path) or _is_hidden(path) or path.endswith("contentdb.lock"))


def assets_in_zips(
    uploads: Iterable[Upload], is_wanted: Callable[[str, int], bool], known: Collection[str] = ()
) -> Iterator[tuple[str, bytes]]:
    """Each path, with its bytes if they are wanted at that size. Call `unpacked` first."""
    left = _MOST_UNPACKED
    for upload in (each for each in uploads if each.data.startswith(_ZIP_STARTS)):
        archive = zipfile.ZipFile(io.BytesIO(upload.data))
        members = {_path(each): each for each in archive.infolist()}
        folder = top_folder(filter(is_game_file, members), known)
        for path in sorted(path for path in members if is_asset(path) and not path.endswith("/")):
            member, data = members[path], b""
            if is_wanted(path, member.file_size) and _is_plain(member):
                if (left := left - member.file_size) < 0:
                    text = f"The images are larger than {_MOST_UNPACKED >> 20} MB once unpacked."
                    raise _refusal(TOO_LARGE, upload.name, f"{text} Push the folder.")
                with suppress(*_DAMAGE):
                    data = archive.open(member).read(member.file_size + 1)
            yield path.removeprefix(folder), data


def _is_plain(member: zipfile.ZipInfo) -> bool:
    """It has no password, and a usual compression."""
    return not member.flag_bits & 1 and member.compress_type in _METHODS


def _is_hidden(path: str) -> bool:
    return any(part.startswith((".", "__MACOSX")) and part != ".." for part in path.split("/"))


def _is_our_manifest(file: Upload) -> bool:
    """A release's zip has one beside the game's files."""
    return file.path == MANIFEST and bool(_OUR_MANIFEST.match(file.data))


class _Allowance:
    def __init__(self) -> None:
        self.files, self.size = MAX_FILES, MAX_BYTES

    def take(self, name: str, files: int, size: int = 0) -> None:
        self.files, self.size = self.files - files, self.size - size
        if self.files < 0:
            raise _refusal(TOO_LARGE, name, f"The upload has more than {MAX_FILES:,} files.")
        if self.size < 0:
            limit = f"{MAX_BYTES >> 20} MB"
            raise _refusal(
                TOO_LARGE, name, f"The JSON files are larger than {limit} once unpacked."
            )


def _members(upload: Upload, allowance: _Allowance) -> list[Upload]:
    if len(upload.data) > MAX_BYTES or upload.data.count(_ZIP_MEMBER) > _MOST_MEMBERS:
        limits = f"{MAX_BYTES >> 20} MB or {_MOST_MEMBERS:,} files"
        raise _refusal(
            TOO_LARGE, upload.name, f"The zip has more than {limits}. Zip only the data."
        )
    try:
        with zipfile.ZipFile(io.BytesIO(upload.data)) as archive:
            members = [each for each in archive.infolist() if is_game_file(_path(each))]
            allowance.take(upload.name, len(members), sum(each.file_size for each in members))
            if not all(map(_is_plain, members)):
                cause = "The zip has a password, or an unusual compression."
                raise _refusal(SYNTAX, upload.name, f"{cause} {_ZIP_AGAIN}")
            files = [
                Upload(one_line(_path(each, "strict")), archive.open(each).read(each.file_size + 1))
                for each in sorted(members, key=_path)
            ]
    except UnicodeDecodeError:
        cause = "The name of a JSON file in the zip is not in UTF-8. Upload the folder itself."
        raise _refusal(SYNTAX, upload.name, cause) from None
    except _DAMAGE:
        raise _refusal(SYNTAX, upload.name, f"The zip is damaged. {_ZIP_AGAIN}") from None
    if not files:
        raise _refusal(SYNTAX, upload.name, "The zip has no .json file in it.")
    return files


def _path(member: zipfile.ZipInfo, errors: str = "replace") -> str:
    """Many tools write UTF-8 without saying so, which zipfile reads as code page 437."""
    name = member.filename
    if not member.flag_bits & _SAYS_UTF_8:
        name = member.orig_filename.encode("cp437").decode(errors=errors)
    return name.replace("\\", "/").removeprefix("./")


def _refusal(code: Code, name: str, message: str) -> Invalid:
    return Invalid([Problem(code, message, file=name)])
