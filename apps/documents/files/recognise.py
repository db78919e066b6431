"""Which format a file has. An adopted file is known by its path, and any other by its content."""

import re
from collections.abc import Mapping
from pathlib import PurePath

from apps.documents.files.uploads import Upload
from apps.documents.formats import FORMATS, Format
from apps.documents.jsontext.source import Source
from apps.documents.phrases import listed, printable, quoted
from apps.documents.problems import CONVERTED, UNKNOWN_FORMAT


def by_path(name: str, path: str, formats: Mapping[str, Format]) -> Format | None:
    """`name` is the file as it was given. `path` is its place in the game, if that is known."""
    if path in formats:
        return formats[path]
    steps = name.split("/")
    ends = ("/".join(steps[start:]) for start in range(len(steps)))
    return next((formats[end] for end in ends if end in formats and len(end) >= len(path)), None)


def parse(upload: Upload, known: Format | None = None, *, lenient: bool = True) -> Source:
    """As an adopted file would be read, unless it is not to be `lenient`."""
    encoding = upload.encoding or (known.encoding if known else "")
    return Source(upload.name, upload.data, encoding=encoding, lenient=lenient)


def by_content(source: Source) -> Format | None:
    """The name only breaks a tie, as between the formats that an empty list could have."""
    name = PurePath(source.name or "").name.casefold()
    scores = {
        each: (each.resemblance(source.value), PurePath(each.name).stem in name)
        for each in FORMATS.values()
        if each.recognises(source.value) or (source.value in ([], {}) and _is_named(name, each))
    }
    winners = [each for each, score in scores.items() if score == max(scores.values())]
    return winners[0] if len(winners) == 1 else None


def recognise(source: Source, path: str, formats: Mapping[str, Format]) -> Format | None:
    """Reports the file if it has no known format."""
    name = source.name or ""
    if found := by_path(name, path, formats) or by_content(source):
        return found
    namesakes = [each for each in formats if each.endswith(f"/{path or name}")]
    if len(namesakes) == 1 and not path:  # a browser sends a single file without its folder
        return formats[namesakes[0]]
    hint = "To adopt it, upload it in the admin, or import or push it with --adopt."
    if namesakes:
        known = printable(listed(namesakes, "or"))
        hint = f"If it is {known}, send the game's whole folder. Otherwise it is new. {hint}"
    elif isinstance(source.value, dict) and len(source.value) == 1:
        ((key, inner),) = source.value.items()
        if any(each.recognises(inner) for each in FORMATS.values()):
            hint = f"If the content is inside {quoted(key)}, remove that wrapper."
    text = f"is not {listed(FORMATS, 'or')}, and has not been adopted. {hint}"
    # Only a built-in format would convert it: once adopted, it keeps its comments.
    source.problems = [problem for problem in source.problems if problem.code != CONVERTED]
    source.report(UNKNOWN_FORMAT, text)
    return None


def _is_named(name: str, file_format: Format) -> bool:
    return PurePath(file_format.name).stem in re.split(r"[^a-z]+", name)
