"""Naming the parts of a served schema, so that a generator makes one well-named class of each."""

import json
import re
from itertools import chain, count

from apps.documents.phrases import singular
from apps.documents.schemas.refs import IN_PLACE
from apps.documents.schemas.walk import UNIONS, Keywords, subschemas
from apps.documents.values import leaves, with_value

_OF_THE_KEY = ("description", "default")  # these differ between the uses of one definition


def with_definitions(schema: Keywords) -> Keywords:
    """It accepts the same values, with each object and each list of choices once in `$defs`."""
    definitions = dict(schema.get("$defs", {}))
    schema = _with_names(schema, schema.get("title", ""), definitions)
    keyed = {_key(name): part for name, part in definitions.items()}
    return schema | {"$defs": keyed} if keyed else schema


def define(definitions: Keywords, part: Keywords, *words: str) -> str:
    """Add the part under the first name that nothing different has, and return that name."""
    given = ["".join(w[0].upper() + w[1:] for w in re.findall(r"[^\W_]+", each)) for each in words]
    for name in chain(filter(None, given), (f"{given[-1]}{number}" for number in count(2))):
        titled = part | {"title": name}
        if json.dumps(definitions.setdefault(name, titled)) == json.dumps(titled):  # 1 == True
            break
    return name


def _with_names(schema: Keywords, owner: str, definitions: Keywords) -> Keywords:
    """A part without a title is called after its place, such as "pest drop"."""
    places: dict[str, str] = {}  # keys that hold the same share the name of the first
    for steps, part in subschemas(schema):
        own = {key: each for key, each in part.items() if key not in _OF_THE_KEY}
        place = f"{owner} {steps[1]}" if steps[0] == "properties" else singular(owner)
        place = places.setdefault(json.dumps(own), place)
        title = part.get("title", place)
        if "$schema" in part:  # its pieces might mean something else outside its dialect
            named = part | {"title": title}
        elif str(part.get("$id", part.get("id"))).startswith("urn:contentdb:"):
            named = _recursive(part, define(definitions, part, title, place), definitions)
        elif steps[0] in IN_PLACE and "title" not in part:  # one of the forms of its owner
            named = _with_names(part, f"{owner} item" if "items" in part else owner, definitions)
        elif part.keys() & {"properties", "enum"}:
            name = define(definitions, _with_names(own, title, definitions), title, place)
            named = {"$ref": f"#/$defs/{_key(name)}"} | {k: part[k] for k in part if k not in own}
        else:
            is_type = part.keys() & {*UNIONS, "const"} or isinstance(part.get("type"), list)
            named = _with_names(part | {"title": title} if is_type else part, place, definitions)
        schema = with_value(schema, steps, named)
    return schema


def _recursive(part: Keywords, name: str, definitions: Keywords) -> Keywords:
    """Its `$ref`s start from its id, which quicktype cannot follow. So they get the whole way."""
    address = f"#/$defs/{_key(name)}"
    moved = {key: each for key, each in part.items() if key not in ("$id", "id")} | {"title": name}
    for path, ref in leaves(part):
        if path[-1] == "$ref" and str(ref).startswith("#"):
            moved = with_value(moved, path, address + ref[1:])
    definitions[name] = _with_names(moved, name, definitions)
    return {"$ref": address}


def _key(name: str) -> str:
    """In ASCII, since a `$ref` must escape other letters and quicktype does not undo that."""
    return name.encode("punycode").decode().removesuffix("-")
