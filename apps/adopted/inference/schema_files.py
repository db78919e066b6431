"""The uploaded files that the `$ref`s of a team's JSON Schema name."""

import posixpath
from collections.abc import Sequence

from apps.documents.files.uploads import Upload
from apps.documents.jsontext.source import Source
from apps.documents.phrases import printable
from apps.documents.schemas.inline import BadSchema
from apps.documents.values import ABSENT, BAD, Json, value_at


class SchemaFiles:
    def __init__(self, schema: Upload, value: Json, uploads: Sequence[Upload]) -> None:
        self._uploads = {upload.path_in_game: upload for upload in uploads}
        copies = (path for path, upload in self._uploads.items() if upload.data == schema.data)
        self._own = next(copies, posixpath.basename(schema.name))
        self._uploads[self._own] = schema
        self._values = {self._own: value}
        self.named = {self._own}  # the paths of those that are schemas, as far as is known

    def read(self, name: str) -> Json:
        """The file with this `$id`, or at this path from the schema; ABSENT if there is none."""
        found = self._by_id(name) if ":" in name else self._by_path(name)
        if len(found) > 1:
            one, other = map(printable, found[:2])
            raise BadSchema(f"has a $ref that may mean {one} or {other}. Import only one of them.")
        for path in found:
            self.named.add(path)
            if self._value(path) is BAD:
                raise BadSchema(f"has a $ref to {printable(path)}, which is not valid JSON.")
            return self._value(path)
        return ABSENT

    def _by_id(self, address: str) -> list[str]:
        def ids(path: str) -> list[str]:
            return [str(value_at(self._value(path), (k,))).rstrip("#") for k in ("$id", "id")]

        return [path for path in self._uploads if address in ids(path)]

    def _by_path(self, relative: str) -> list[str]:
        """A schema that is sent apart from its folder finds a file by how its path ends."""
        exact = posixpath.normpath(posixpath.join(posixpath.dirname(self._own), relative))
        if exact in self._uploads:
            return [exact]
        end = "/" + "/".join(step for step in relative.split("/") if step not in ("..", ""))
        return [p for p in self._uploads if f"/{p}".endswith(end) or end.endswith(f"/{p}")]

    def _value(self, path: str) -> Json:
        if path not in self._values:
            self._values[path] = Source(path, self._uploads[path].data).value
        return self._values[path]
