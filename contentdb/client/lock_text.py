"""How a lock is written: a line for each file and each type, so that git's diffs stay small.

A manifest declares each adopted file apart from its hash, and thousands of files may have the same
parts. A lock spells each part once, under `parts`, and a file's line names those that it `holds`.
"""

import json
from collections import Counter
from collections.abc import Iterable

from apps.documents.values import Json

FILE_TYPES = "file-types"
_AS_WRITTEN = ("encoding", "dialect")
_text = json.JSONEncoder(separators=(",", ":")).encode


def write_lock(lock: dict[str, Json]) -> bytes:
    """`lock` has a manifest's shape. Its declarations come last, so that no other line ends it."""
    lock = _packed(lock)
    members = [f'"{key}": {_block(value, "  ")}' for key, value in lock.items()]
    return f"{_lines('{}', members, '')}\n".encode()


def unpacked(lock: Json) -> dict[str, Json]:
    """The declarations of a lock or a manifest, in a manifest's shape."""
    declarations = dict(lock.get("declarations", {}).items())
    held = [
        {"name": file["name"], "collections": [lock["parts"][name] for name in file["holds"]]}
        | {key: file[key] for key in _AS_WRITTEN if key in file}
        for file in lock["files"]
        if "holds" in file
    ]
    if files := [*declarations.get(FILE_TYPES, []), *held]:
        declarations[FILE_TYPES] = sorted(files, key=lambda file: file["name"])
    return declarations


def _packed(lock: dict[str, Json]) -> dict[str, Json]:
    declarations, files = dict(lock["declarations"]), {f["name"]: dict(f) for f in lock["files"]}
    adopted = declarations.pop(FILE_TYPES, [])
    plain = {
        file["name"]: file
        for file in adopted
        if file["name"] in files and file.keys() - _AS_WRITTEN == {"name", "collections"}
    }
    names = _names(part for file in plain.values() for part in file["collections"])
    for path, file in plain.items():
        files[path]["holds"] = [names[_text(part)] for part in file["collections"]]
        files[path] |= {key: file[key] for key in _AS_WRITTEN if key in file}
    if others := [file for file in adopted if file["name"] not in plain]:
        declarations[FILE_TYPES] = others
    spelt = {"parts": {name: json.loads(text) for text, name in names.items()}} if names else {}
    rest = {key: value for key, value in lock.items() if key != "declarations"}
    return rest | {"files": [*files.values()], **spelt, "declarations": declarations}


def _names(parts: Iterable[Json]) -> dict[str, str]:
    """For each part's text its slug, with a number unless it is that slug's commonest."""
    names, seen = {}, Counter[str]()
    for text, _ in Counter(map(_text, parts)).most_common():
        slug = json.loads(text)["slug"]
        seen[slug] += 1
        names[text] = f"{slug} {seen[slug]}" if seen[slug] > 1 else slug
    return dict(sorted(names.items(), key=lambda item: item[1]))


def _block(value: Json, indent: str, depth: int = 2) -> str:
    """Lists, and objects that hold lists or objects, have a line for each member."""
    if depth and value and isinstance(value, list):
        return _lines("[]", map(_text, value), indent)
    if (
        depth
        and isinstance(value, dict)
        and any(isinstance(v, (list, dict)) for v in value.values())
    ):
        inner = f"{indent}  "
        members = (f"{_text(k)}: {_block(v, inner, depth - 1)}" for k, v in value.items())
        return _lines("{}", members, indent)
    return _text(value)


def _lines(brackets: str, members: Iterable[str], indent: str) -> str:
    body = ",\n".join(f"{indent}  {member}" for member in members)
    return f"{brackets[0]}\n{body}\n{indent}{brackets[1]}"
