"""Where the records of a kind lie that has a file for each, such as `pests/{id}.json`.

The id may hold slashes, or name a folder as in `pests/{id}/stats.json`. `{scope}` stands for
one folder, which the name then begins with: `data/{scope}/tags/{id}.json` calls
data/farm/tags/crops.json "farm:crops".
"""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from django.utils.text import slugify

from apps.documents.paths import path_fault

ID, SCOPE = "{id}", "{scope}"


class Patterns:
    def __init__(self, patterns: Sequence[str]) -> None:
        self.all = {pattern: _expression(pattern) for pattern in patterns}

    def __bool__(self) -> bool:
        return bool(self.all)

    def fitting(self, path: str) -> str | None:
        return next((each for each, form in self.all.items() if form.fullmatch(path)), None)

    def name_in(self, path: str) -> str | None:
        match = next(filter(None, (form.fullmatch(path) for form in self.all.values())), None)
        return ":".join(match.groups()) if match else None

    def path_for(self, name: str, beside: str = "") -> str:
        """By the pattern of the path that it should lie `beside`, or else by the first."""
        pattern = self.fitting(beside) or next(iter(self.all))
        scope, _, name = name.partition(":") if SCOPE in pattern else ("", "", name)
        return name.join(piece.replace(SCOPE, scope) for piece in pattern.split(ID))

    def is_in_own_folder(self, path: str) -> bool:
        return f"{ID}/" in (self.fitting(path) or "")

    def stem_of(self, path: str) -> str:
        """The part of the path that is the record's own: its file's name, or its folder's."""
        file = PurePosixPath(path)
        return file.parent.name if self.is_in_own_folder(path) else file.stem

    def path_near(self, name: str, beside: str = "") -> str:
        """Where that file lies, but called after the name, as far as a path can be."""
        file = PurePosixPath(beside or self.path_for("any"))
        is_plain = "/" not in name and not path_fault(name + file.suffix)
        stem = name if is_plain else slugify(re.sub(r"\W", " ", name), allow_unicode=True)
        stem = stem or "record"
        if not self.is_in_own_folder(str(file)):
            return str(file.with_stem(stem))
        above = (self.name_in(str(file)) or "").removesuffix(file.parent.name)
        return self.path_for(above + stem, beside)


def _expression(pattern: str) -> re.Pattern[str]:
    text = re.escape(pattern).replace(re.escape(SCOPE), "([^/]+)", 1)
    text = text.replace(re.escape(ID), "(?P<id>.+)", 1)
    return re.compile(text.replace(re.escape(ID), "(?P=id)"))
