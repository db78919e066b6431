"""How a file in the folder differs from a download. It needs the kinds, which are slow to load."""

import msgspec

from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content
from apps.documents.diff.words import as_text
from apps.documents.files.comments import comments_in
from apps.documents.files.offline import diff_files, read_declarations
from apps.documents.files.read import read_file
from apps.documents.files.uploads import Upload
from apps.documents.jsontext.source import Source
from apps.documents.refusals import Invalid
from apps.documents.values import fingerprint
from contentdb.cli import set_up_django
from contentdb.client.locks import Lock, matches
from contentdb.client.pull import Download
from contentdb.client.server import Refused, Server


def describe_difference(new: Download, name: str, local: bytes | None) -> str:
    if local is None:
        return "The file is missing.\n"
    try:
        changes = _changes(new, name, local)
    except Invalid as refusal:
        return f"The file cannot be read: {refusal.problems[0]}\n"
    if _comments(new.lock, name, local):
        return f"{changes}It has comments, which the download has not.\n"
    return changes or "Only its formatting differs.\n"


def holds_nothing_new(
    server: Server, old: Lock | None, new: Download, name: str, local: bytes
) -> bool:
    """Its values are those of the download or of the last pull, and its comments are notes."""
    try:
        if old and name not in old.sent and _is_as_pulled(old, name, local):
            comments = _comments(old, name, local)
        elif name in new.files and not _changes(new, name, local):
            comments = _comments(new.lock, name, local)
        else:
            return False
    except Invalid:
        return False
    return not comments or comments <= _kept_comments(server)


def _is_as_pulled(lock: Lock, name: str, local: bytes) -> bool:
    """But for its comments and spacing, which a built-in file does not keep."""
    if name in catalogue_of(_declarations(lock)).adopted:
        return False
    try:  # the text and not its value, in which a key that was typed twice would not show
        text = msgspec.json.format(Source(name, local).locator.text, indent=2)
    except msgspec.DecodeError:
        return False
    return matches(f"{text}\n".encode(), lock.hashes.get(name))


def _changes(new: Download, name: str, local: bytes) -> str:
    sides = Upload(name, new.files[name], name), Upload(name, local, name)
    return as_text(diff_files(*sides, _declarations(new.lock)))


def _comments(lock: Lock, name: str, local: bytes) -> set[str]:
    """The fingerprints of those that an import would keep as notes."""
    content = _declarations(lock)
    file = read_file(Upload(name, local, name), content)
    return {fingerprint(comment.text) for comment in comments_in(file)}


def _kept_comments(server: Server) -> set[str]:
    try:
        return set(server.retrying(lambda: server.json("GET", "export/comments/")))
    except Refused:  # a channel's token, or an older server
        return set()


def _declarations(lock: Lock) -> Content:
    set_up_django("contentdb.settings.offline")
    return read_declarations(lock.declarations)
