"""What the JSON Schema library finds, in the words of our other problems."""

from collections.abc import Iterator

from jsonschema_rs import ValidationError

from apps.documents.phrases import counted, did_you_mean, listed, printable, quoted, shortened
from apps.documents.problems import BAD_CHOICE, MISSING_KEY, OUT_OF_RANGE, WRONG_TYPE, Finding
from apps.documents.shapes.scalars import has, key_name
from apps.documents.values import Json, Path, value_at

_TYPES = {
    "integer": "a whole number",
    "number": "a number",
    "string": "text",
    "boolean": "true or false",
    "array": "a list",
    "object": "an object",
    "null": "null",
}
_LIMITS = {
    "minimum": "Make it {} or more.",
    "maximum": "Make it {} or less.",
    "exclusiveMinimum": "Make it more than {}.",
    "exclusiveMaximum": "Make it less than {}.",
    "minItems": "Give it {} or more items.",
    "maxItems": "Give it {} or fewer items.",
    "minProperties": "Give it {} or more keys.",
    "maxProperties": "Give it {} or fewer keys.",
    "minLength": "Give it {} or more characters.",
    "maxLength": "Give it {} or fewer characters.",
}
_OF_LISTS = {
    "uniqueItems": "in which two items are the same. Change or remove one.",
    "contains": "with too few or too many of the items that its schema’s “contains” describes.",
}


def findings_of(error: ValidationError, root: Json) -> Iterator[Finding]:
    at, keyword, details = _path(error, root), error.kind.name, error.kind.as_dict()
    value = value_at(root, at)
    start = has(value, at) if at else f"is {quoted(value)}"
    if keyword in ("anyOf", "oneOf") and all(details["context"]):
        yield from _of_alternatives(details["context"], root, at)
    elif keyword == "required":
        path = (*at, details["property"])
        yield Finding(MISSING_KEY, path, f"lacks {key_name(path)}, which is required. Add it.")
    elif keyword == "type":
        wanted = listed((_TYPES[name] for name in details["types"]), "or")
        yield Finding(WRONG_TYPE, at, f"{start}, which must be {wanted}.")
    elif options := _options(error):
        yield _bad_choice(value, at, options)
    elif keyword in _LIMITS:
        if isinstance(value, (dict, list)) and not at:
            start = f"has {counted(len(value), 'key' if isinstance(value, dict) else 'item')}"
        yield Finding(OUT_OF_RANGE, at, f"{start}. {_LIMITS[keyword].format(details['limit'])}")
    elif keyword == "additionalProperties":
        for name in details["unexpected"]:
            text = f"has the key {quoted(name)}, which its type does not allow. Remove it."
            yield Finding(WRONG_TYPE, (*at, name), text)
    elif keyword == "propertyNames":
        name, why = details["error"].instance, printable(shortened(details["error"].message, 200))
        text = f"has the key {quoted(name)}, which its schema does not allow: {why}."
        yield Finding(OUT_OF_RANGE, (*at, name), text)
    elif keyword in _OF_LISTS:
        yield Finding(OUT_OF_RANGE, at, f"{start}, {_OF_LISTS[keyword]}")
    else:
        why = printable(shortened(error.message, 200))
        yield Finding(OUT_OF_RANGE, at, f"{start}, which its type does not allow: {why}.")


def _path(error: ValidationError, root: Json) -> Path:
    """The library gives a key that looks like a number as one."""
    path: Path = ()
    for step in error.instance_path:
        path += (str(step) if isinstance(value_at(root, path), dict) else int(step),)
    return path


def _options(error: ValidationError) -> list[Json]:
    details = error.kind.as_dict()
    return [details["expected_value"]] if error.kind.name == "const" else details.get("options", [])


def _bad_choice(value: Json, at: Path, options: list[Json]) -> Finding:
    words = [printable(each) if isinstance(each, str) else quoted(each) for each in options]
    hint = did_you_mean(value, words) if isinstance(value, str) else ""
    text = f"{has(value, at)}, which is not one of its choices. Use {listed(words, 'or')}.{hint}"
    return Finding(BAD_CHOICE, at, text)


def _of_alternatives(
    branches: list[list[ValidationError]], root: Json, at: Path
) -> Iterator[Finding]:
    """Report against the alternative that the value was most likely meant to be."""

    def tags(branch: list[ValidationError]) -> list[ValidationError]:
        """The faults that show the value to be of another alternative."""
        return [
            error
            for error in branch
            if (len(error.instance_path) == len(at) and error.kind.name == "type")
            or (len(error.instance_path) <= len(at) + 1 and _options(error))
        ]

    def distance(branch: list[ValidationError]) -> tuple[int, int, int]:
        return len(tags(branch)), -min(len(error.instance_path) for error in branch), len(branch)

    best = min(branches, key=distance)
    wrong = [error for branch in branches for error in tags(branch)] if tags(best) else []
    if choices := [error for error in wrong if _options(error)]:
        path = _path(choices[0], root)
        options = [each for e in choices if _path(e, root) == path for each in _options(e)]
        yield _bad_choice(value_at(root, path), path, options)
    elif wrong:
        types = dict.fromkeys(_TYPES[name] for e in wrong for name in e.kind.as_dict()["types"])
        text = f"{has(value_at(root, at), at)}, which must be {listed(types, 'or')}."
        yield Finding(WRONG_TYPE, at, text)
    else:
        for error in best:
            yield from findings_of(error, root)
