"""The slug and the label of an adopted kind, from the path of its file."""

import re
from collections.abc import Container, Iterable
from itertools import count

from django.urls import converters
from django.utils.text import slugify

from apps.adopted.files.likeness import is_plural
from apps.adopted.models import MAX_SLUG
from apps.documents.kinds import KINDS
from apps.documents.phrases import one_line, plural, shortened, singular
from apps.documents.schemas.convert import label_of

# The API's own routes, which stand where a kind's slug does.
_ROUTES = """channels docs drafts export kinds lines releases schema schemas
approve changes close comments import problems publish reopen request-changes submit update withdraw
"""


def is_free_slug(slug: str) -> bool:
    is_plain = re.fullmatch("[a-z0-9][a-z0-9-]*", slug)
    return bool(is_plain) and slug not in KINDS and slug not in _ROUTES.split()


def new_slug(path: str, section: str | None, taken: Container[str]) -> str:
    """Such as "creatures-castle", for creatures/castle.json."""
    return slug_from([*path.rpartition(".")[0].split("/")[-2:], section or ""], taken)


def slug_from(words: Iterable[str], taken: Container[str]) -> str:
    stem = slugify(" ".join(map(label_of, words)).replace("_", " ").replace(".", " "))
    stem = stem[-(MAX_SLUG - 8) :].strip("-") or "records"
    suffixes = ("" if n == 0 else "-json" if n == 1 else f"-{n}" for n in count())
    slugs = (stem + suffix for suffix in suffixes)
    return next(slug for slug in slugs if is_free_slug(slug) and slug not in taken)


def new_label(path: str, section: str | None) -> str:
    """Such as "castle creatures", for creatures/castle.json."""
    folder, name = map(label_of, ["", *path.rpartition(".")[0].replace("-", " ").split("/")][-2:])
    words = label_of(section) if section else name
    if not section and singular(name) == name and is_plural(folder):
        words = f"{name} {folder}"
    return shortened(one_line(words).strip(), 100) or "records"


def in_a_sentence(words: str) -> str:
    """Such as "units" for "Units". An abbreviation keeps its capitals."""
    return re.sub(r"\b[A-Z](?=[a-z])", lambda capital: capital[0].lower(), words)


def noun_of(slug: str) -> str:
    """Such as "item group" for item-groups, and "creature" for creatures-castle."""
    words = slug.removesuffix("-json").split("-")
    ends = [0, *(index + 1 for index, word in enumerate(words) if plural(word) == word)]
    return singular(" ".join(words[ends[-2] : ends[-1]] if ends[1:] else words))


class SlugConverter(converters.SlugConverter):
    """Matches only what could be an adopted kind, and so leaves the other routes alone."""

    def to_python(self, value: str) -> str:
        if not is_free_slug(value):
            raise ValueError(value)
        return value
