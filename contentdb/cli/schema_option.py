"""The JSON Schema that `--schema` names, with the files beside it that it refers to."""

import json
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from apps.documents.files.uploads import Upload
from apps.documents.jsontext.source import Source
from apps.documents.limits import MAX_NAME
from apps.documents.schemas.inline import BadSchema, inlined
from apps.documents.values import ABSENT, BAD, Json
from contentdb.cli.inputs import read_upload


def read_schema(path: Path, uploads: Iterable[Upload]) -> Upload:
    """The files of its folder that it needs are written into it, unless they are uploaded too."""
    upload, folder = read_upload(path), path.resolve().parent
    schema, needed = Source(upload.name, upload.data).value, set()

    @cache
    def read(name: str) -> Json:
        if name == path.name:
            return schema
        if not _is_json_within(folder, name):
            return ABSENT
        needed.add(data := read_upload(folder / name).data)
        value = Source(name, data).value
        return ABSENT if value is BAD else value

    try:
        whole = inlined(schema, read)
    except BadSchema:  # which the import reports, unless it finds the file among the uploads
        return upload
    if needed <= {each.data for each in uploads}:
        return upload
    return replace(upload, data=json.dumps(whole, indent=2).encode())


def _is_json_within(folder: Path, name: str) -> bool:
    """Nothing else is read, since it may be sent to a server."""
    is_json = len(name) <= MAX_NAME and name.isprintable() and name.endswith(".json")
    file = folder / name
    return is_json and file.is_file() and file.resolve().is_relative_to(folder)
