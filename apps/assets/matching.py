"""Which image stands for a record."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import PurePosixPath
from unicodedata import normalize
from weakref import WeakKeyDictionary

from apps.assets.kinds import ASSETS
from apps.documents.content import Content
from apps.documents.records import Record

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
    if content not in _images:
        alike = (e for e, put in content.origins() if e in _images and ASSETS.slug not in put)
        known = _images.get(next(alike, content))
        _images[content] = replace(known, folders={}) if known else _Images.of(content)
    return _images[content].namesake(record, content)


def _plain(name: str) -> str:
    """Equal for "Pea Shooter" and "farm:tools/pea_shooter". A number would match by chance."""
    plain = re.sub(r"[\W_]", "", normalize("NFKD", re.split("[/:]", name)[-1]).casefold())
    return "" if plain.isdecimal() else plain


@dataclass
class _Images:
    by_name: dict[str, dict[str, str]]  # each with its pictures by folder
    sizes: Counter[str]  # of the folders
    folders: dict[str, list[str]] = field(default_factory=dict)  # by kind, the likeliest first

    @classmethod
    def of(cls, content: Content) -> "_Images":
        by_name: dict[str, dict[str, str]] = defaultdict(dict)
        for asset in content.of(ASSETS.slug).values():
            path = PurePosixPath(asset.name)
            if "picture" in asset.doc and (name := _plain(path.stem)):
                by_name[name][str(path.parent)] = asset.doc["picture"]
        return cls(dict(by_name), Counter(folder for each in by_name.values() for folder in each))

    def namesake(self, record: Record, content: Content) -> str:
        pictures, slug = self.by_name.get(_plain(record.name), {}), record.kind.slug
        if pictures and slug not in self.folders:
            self.folders[slug] = self._folders_of(slug, content)
        folders = [folder for folder in self.folders.get(slug, ()) if folder in pictures]
        own = PurePosixPath(record.name).parent.name  # item/pie is not block/pie.png
        folders.sort(key=lambda folder: not folder.endswith(own))
        return pictures[folders[0]] if folders else ""

    def _folders_of(self, slug: str, content: Content) -> list[str]:
        """One shared name is chance. It takes all of a small kind's, or several that make up a
        quarter of the kind or of the folder."""
        names = {_plain(record.name) for record in islice(content.of(slug).values(), _SAMPLE)}
        shared = Counter(folder for name in names for folder in self.by_name.get(name, ()))
        return [
            folder
            for folder, count in shared.most_common()
            if count == len(names) > 1
            or (count >= _SEVERAL and 4 * count >= min(len(names), self.sizes[folder]))
        ]


_images: WeakKeyDictionary[Content, _Images] = WeakKeyDictionary()
