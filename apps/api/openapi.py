"""The parts of the OpenAPI schema that no serializer describes."""

from dataclasses import fields
from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse

from apps.api.errors import MEDIA_TYPE
from apps.documents.kinds import KINDS, Kind
from apps.documents.merge.conflicts import Conflict
from apps.documents.shapes.base import NOTHING_DECLARED
from apps.documents.values import Json

Schema = dict[str, Json]

_TEXT, _INTEGER = {"type": "string"}, {"type": "integer"}
_ERRORS = {
    "400": "The request is malformed.",
    "401": "No token, or one that does not work.",
    "403": "The token's scope or the user's role does not allow it.",
    "404": "There is no such thing.",
}
_WRITE_ERRORS = {
    "409": "A conflict, or the wrong state.",
    "412": "It has changed since you read it.",
    "413": "The body is too large.",
    "415": "The body's media type is not accepted.",
    "422": "The content has errors, which are in `problems`.",
    "428": "The record exists, and If-Match is missing.",
}

ETAG = OpenApiParameter("ETag", str, "header", description="Names this version.", response=True)
IF_NONE_MATCH = OpenApiParameter("If-None-Match", str, "header", description="An ETag you have.")
UNCHANGED = {304: OpenApiResponse(description="If-None-Match names the current ETag.")}


def ref(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def record_ref(kind: Kind) -> Schema:
    return ref(_component_name(kind))


def object_of(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def list_of(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def page_of(item: Schema) -> Schema:
    link = _or_null(_TEXT)
    return object_of(count=_INTEGER, next=link, previous=link, results=list_of(item))


def _or_null(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}


def _component_name(kind: Kind) -> str:
    return kind.noun.title().replace(" ", "") + "Record"


def _components() -> dict[str, Schema]:
    problem = object_of(
        severity={"enum": ["error", "warning"]},
        code=_TEXT,
        message=_TEXT,
        file=_or_null(_TEXT),
        line=_or_null(_INTEGER),
        column=_or_null(_INTEGER),
        pointer=_TEXT,
        record=_or_null(_TEXT),
    )
    problem["properties"]["crash"] = {"const": True, "description": "The game can crash on it."}
    problem["properties"]["inherited"] = {
        "const": True,
        "description": "Released like this, so it blocks nothing.",
    }
    problem["properties"]["guess"] = {"const": True, "description": "An import's `learn` ends it."}
    change = object_of(
        kind=_TEXT,
        record=_TEXT,
        action={"enum": ["added", "changed", "removed"]},
        fields=list_of(object_of(path=_TEXT, label=_TEXT, old={}, new={})),
    )
    change["properties"]["followed"] = {
        **list_of(object_of(kind=_TEXT, record=_TEXT)),
        "description": "Of a renamed record: the records whose text changes with it.",
    }
    error = object_of(type=_TEXT, title=_TEXT, status=_INTEGER, detail=_TEXT)
    error["properties"] |= {
        "problems": list_of(ref("Problem")),
        "conflicts": list_of(ref("Conflict")),
        "learn": list_of(_TEXT) | {"description": "What an import with `learn` would fit."},
    }
    manifest = object_of(release=_or_null(_INTEGER), files=list_of(ref("ReleaseFile")))
    manifest["properties"]["line"] = {"type": "string", "description": "Unless it is main."}
    manifest["properties"]["declarations"] = {
        "type": "object",
        "description": "The custom fields and mechanics, by kind, if there are any.",
    }
    return {
        "Problem": problem,
        "Change": change,
        "Conflict": object_of(**{field.name: _TEXT for field in fields(Conflict)}),
        "Error": error,
        "Manifest": manifest,
        "MergedFolder": object_of(
            files={"type": "object", "additionalProperties": _TEXT | {"contentEncoding": "base64"}},
            deleted=list_of(_TEXT),
            is_pending={"type": "boolean"},
        ),
        "Imported": object_of(
            draft=_or_null(ref("Draft")),
            changes=list_of(ref("Change")),
            problems=list_of(ref("Problem")),
            summary=list_of(_TEXT),
            exclude=list_of(_TEXT),
            notes=list_of(_TEXT),
            kept=list_of(_TEXT),
            undone=list_of(_TEXT),
            id={"type": ["integer", "null"]},
            release={"type": ["integer", "null"]},
            released={"type": "integer", "description": "How many changes that release has."},
        ),
        **{_component_name(kind): kind.schema(NOTHING_DECLARED) for kind in KINDS.values()},
    }


def _for_generators(schema: Json) -> Json:
    """Generators of clients name classes after titles, which repeat, and fail on `const: true`."""
    if isinstance(schema, list):
        return [_for_generators(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    plain = {key: _for_generators(value) for key, value in schema.items()}
    if isinstance(plain.get("title"), str):  # and not a property of that name
        del plain["title"]
    if plain.get("const") is True:
        del plain["const"]
        plain["type"] = "boolean"
    return plain


def complete(result: Schema, **kwargs: Any) -> Schema:
    """A postprocessing hook: adds the components above, and each operation's errors."""
    result["components"]["schemas"] |= _for_generators(_components())
    result["components"]["responses"] = {
        status: {"description": text, "content": {MEDIA_TYPE: {"schema": ref("Error")}}}
        for status, text in (_ERRORS | _WRITE_ERRORS).items()
    }
    for operations in result["paths"].values():
        for method, operation in operations.items():
            for status in _ERRORS if method == "get" else _ERRORS | _WRITE_ERRORS:
                operation["responses"][status] = {"$ref": f"#/components/responses/{status}"}
    return result


class RouteSchema(AutoSchema):
    def get_operation_id(self) -> str:
        words = [part.strip("{}").replace("-", "_") for part in self.path.split("/")[3:] if part]
        return "_".join([self.method.lower(), *words]).replace(".", "_")


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "apps.api.access.BearerToken"
    name = "token"

    def get_security_definition(self, auto_schema: AutoSchema) -> Schema:
        return {"type": "http", "scheme": "bearer"}
