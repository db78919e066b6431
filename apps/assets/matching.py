"""Which image stands for a record."""

import re
from collections import Counter
from itertools import islice
from pathlib import PurePosixPath
from posixpath import dirname
from unicodedata import normalize

from apps.assets.kinds import ASSETS
from apps.documents.caching import once_per_content
from apps.documents.content import Content
from apps.documents.records import Record
from apps.documents.tallies import index, tally

_SAMPLE = 1000  # of a kind's records, so that a page costs the same however many there are
_SEVERAL = 3


def picture_of(record: Record, content: Content) -> str:
    """The hash of its own picture, of the first that it names, or of its namesake's."""
    if record.kind is ASSETS:
        return str(record.doc.get("picture", ""))
    if not (content.of(ASSETS.slug) and record.kind.is_referable):
        return ""
    refs = sorted(record.refs, key=lambda each: len(each[0]))  # its own keys before its rows'
    named = [content.target(ref) for _, ref in refs if ref.kind == ASSETS.slug]
    if picture := next(filter(None, (each and each.doc.get("picture") for each in named)), ""):
        return str(picture)
    return _namesake(record, content)


def _plain(name: str) -> str:
    """Equal for "Pea Shooter" and "farm:tools/pea_shooter". A number would match by chance."""
    plain = re.sub(r"[\W_]", "", normalize("NFKD", re.split("[/:]", name)[-1]).casefold())
    return "" if plain.isdecimal() else plain


def _namesake(record: Record, content: Content) -> str:
    if not (pictures := _pictures_named(_plain(record.name), content)):
        return ""
    folders = [folder for folder in _folders_of(content, record.kind.slug) if folder in pictures]
    own = PurePosixPath(record.name).parent.name  # item/pie is not block/pie.png
    folders.sort(key=lambda folder: not folder.endswith(own))
    return pictures[folders[0]] if folders else ""


@once_per_content
def _folders_of(content: Content, slug: str) -> list[str]:
    """The likeliest first. One shared name is chance. It takes all of a small kind's, or several
    that make up a quarter of the kind or of the folder."""
    names = {_plain(record.name) for record in islice(content.of(slug).values(), _SAMPLE)}
    shared = Counter(folder for name in names for folder in _pictures_named(name, content))
    sizes = tally(content, ASSETS.slug, "folders", lambda a: [dirname(a.name)] if _names(a) else [])
    return [
        folder
        for folder, count in shared.most_common()
        if count == len(names) > 1
        or (count >= _SEVERAL and 4 * count >= min(len(names), sizes[folder]))
    ]


def _pictures_named(name: str, content: Content) -> dict[str, str]:
    """By folder."""
    uids = index(content, ASSETS.slug, "images", _names).get(name, ())
    images = (content.of(ASSETS.slug)[uid] for uid in sorted(uids))
    return {dirname(image.name): image.doc["picture"] for image in images}


def _names(asset: Record) -> list[str]:
    name = _plain(PurePosixPath(asset.name).stem) if "picture" in asset.doc else ""
    return [name] if name else []
