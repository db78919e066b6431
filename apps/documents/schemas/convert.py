"""From a JSON Schema to shapes. What has no shape, as a recursive part, is free JSON.

`"x-number-as-text": true` on text is a keyword of ours, as are those in `references.py`.
"""

import re
from dataclasses import replace

from apps.documents.phrases import listed
from apps.documents.schemas.references import (
    ITEM_NAME,
    KEYS_OF_A_MAP,
    DeclaredReference,
    reference_of,
)
from apps.documents.schemas.shapes import (
    Either,
    NamedMap,
    NumberAsText,
    OneKey,
    SuggestedText,
    TupleOf,
)
from apps.documents.schemas.walk import Keywords, types_of
from apps.documents.shapes.base import Absent, Applies, Key, Shape
from apps.documents.shapes.containers import Free, ListOf, MapOf
from apps.documents.shapes.objects import Object
from apps.documents.shapes.scalars import Boolean, Choice, Integer, Number
from apps.documents.values import ABSENT, Json, value_at

NUMBER_AS_TEXT = "x-number-as-text"


def key_of(name: str, schema: Json, *, required: bool = True) -> Key:
    keywords = flattened(schema)
    nullable = "null" in types_of(keywords) or any(map(_is_null, alternatives_of(keywords)))
    label = keywords.get("title") or label_of(name)
    shape = _shape(keywords, label)
    least = None if nullable or not required else empty_value(shape)
    return Key(
        name,
        shape,
        label,
        keywords.get("description", ""),
        Absent.REFUSED if required else Absent.LEFT_OUT,
        initial=keywords.get("default", least) if required else ABSENT,
        as_written=True,
        nullable=nullable,
    )


def label_of(name: str) -> str:
    """Such as "max range", for maxRange or max_range."""
    starts = r"(?<=[a-z])[A-Z][a-z]?|(?<=[A-Z])[A-Z][a-z](?=[a-z])"
    words = re.sub(starts, lambda s: f" {s[0].lower() if s[0][1:] else s[0]}", name)
    return words.replace("_", " ").strip() or name


def flattened(schema: Json) -> Keywords:
    """The schema's keywords, with those of its `allOf`."""
    if not isinstance(schema, dict):
        return {}
    merged: Keywords = {}
    for part in [*map(flattened, schema.get("allOf", ())), schema]:
        properties = merged.get("properties", {}) | part.get("properties", {})
        required = [*merged.get("required", ()), *part.get("required", ())]
        merged |= part | ({"properties": properties, "required": required} if properties else {})
    return merged


def alternatives_of(keywords: Keywords) -> list[Keywords]:
    return [flattened(each) for each in keywords.get("anyOf") or keywords.get("oneOf", ())]


def examples_of(keywords: Keywords) -> list[Json]:
    """Before draft 6 the keyword means nothing, and so may hold anything."""
    examples = keywords.get("examples")
    return examples if isinstance(examples, list) else []


def item_naming(keywords: Keywords) -> tuple[str, str] | None:
    """Of objects that references can name: the key that names each, and the noun for one."""
    for key, part in keywords.get("properties", {}).items():
        if isinstance(noun := value_at(part, (ITEM_NAME,)), str) and noun:
            return key, noun
    return None


def _is_null(keywords: Keywords) -> bool:
    return types_of(keywords) == {"null"}


def _words(keywords: Keywords) -> list[str]:
    """The texts that are all that the schema allows, apart from null."""
    options = [keywords["const"]] if "const" in keywords else keywords.get("enum", ())
    options = [option for option in options if option is not None]
    return options if all(isinstance(option, str) for option in options) else []


def _shape(keywords: Keywords, noun: str) -> Shape:
    types = types_of(keywords) - {"null"}
    alternatives = [each for each in alternatives_of(keywords) if not _is_null(each)]
    if alternatives and "properties" not in keywords and types in (set(), {"object"}):
        return _union(alternatives, noun)
    if reference := reference_of(keywords):
        return reference
    if words := _words(keywords):
        return Choice({word: word for word in words})
    if "number" in types:
        types.discard("integer")
    shapes = [_of_type(each, keywords, noun) for each in sorted(types)]
    return shapes[0] if len(shapes) == 1 else Either(shapes)


def _of_type(json_type: str, keywords: Keywords, noun: str) -> Shape:
    low, high = keywords.get("minimum"), keywords.get("maximum")
    match json_type:
        case "boolean":
            return Boolean()
        case "integer":
            return Integer(low, high)
        case "number":
            return Number(low, high, as_float=False)
        case "string" if keywords.get(NUMBER_AS_TEXT):
            return NumberAsText()
        case "string":
            examples = examples_of(keywords)
            return SuggestedText(suggestions=[text for text in examples if isinstance(text, str)])
        case "array":
            items = keywords.get("prefixItems", keywords.get("items"))
            if not isinstance(items, list):
                return ListOf(_shape(flattened(items), noun))
            keys = [key_of(str(index), each) for index, each in enumerate(items)]
            return TupleOf(noun, [_numbered(key) for key in keys])
        case "object" if "properties" in keywords:
            key, own = item_naming(keywords) or (None, noun)
            return Object(own, _keys(keywords), bool(key), key, free_form=True)
        case "object":
            patterns = list(keywords.get("patternProperties", {}).values())
            item = patterns[0] if len(patterns) == 1 else keywords.get("additionalProperties")
            shape = _shape(flattened(item), noun)
            names = reference_of(flattened(keywords.get(KEYS_OF_A_MAP)))
            return NamedMap(shape, keys=names) if names else MapOf(shape)
    return Free()


def _numbered(key: Key) -> Key:
    return replace(key, label=str(int(key.name) + 1)) if key.label == key.name else key


def _keys(keywords: Keywords) -> list[Key]:
    required = set(keywords.get("required", ()))
    properties = keywords.get("properties", {}).items()
    return [key_of(name, schema, required=name in required) for name, schema in properties]


def _union(alternatives: list[Keywords], noun: str) -> Shape:
    if len(alternatives) == 1:
        return _shape(alternatives[0], noun)
    words = [word for each in alternatives for word in _words(each)]
    others = [each for each in alternatives if not _words(each)]
    if not others:
        return Choice({word: word for word in words})
    objects = [each for each in others if "properties" in each]
    if objects == alternatives and (tag := _sibling_tag(objects)):
        return _by_sibling(objects, tag, noun)
    if objects == others and all(len(each["properties"]) == 1 for each in objects):
        keys = [key_of(*pair) for each in objects for pair in each["properties"].items()]
        return OneKey(noun, keys, words=words)
    if len(objects) > 1 and objects != alternatives and _sibling_tag(objects):
        alternatives = [{"anyOf": objects}, *(each for each in alternatives if each not in objects)]
    return Either([_shape(each, noun) for each in alternatives])


def _sibling_tag(objects: list[Keywords]) -> str | None:
    """The key that has fixed texts in every alternative."""
    for name in objects[0]["properties"]:
        if all(_words(flattened(each["properties"].get(name))) for each in objects):
            return str(name)
    return None


def _by_sibling(objects: list[Keywords], tag: str, noun: str) -> Object:
    """One object with the keys of all. Each shows while the tag has one of its texts."""
    tags = [_words(flattened(each["properties"][tag])) for each in objects]
    versions: dict[str, list[tuple[list[str], Key]]] = {}
    for words, each in zip(tags, objects, strict=True):
        for key in _keys(each):
            versions.setdefault(key.name, []).append((words, key))
    keys = []
    for name, found in versions.items():
        key, words = found[0][1], [word for words, _ in found for word in words]
        if name == tag:
            key = replace(key, shape=Choice({word: word for word in words}))
        elif len({type(other.shape) for _, other in found}) > 1:
            key = replace(key, shape=Free())
        if len(found) < len(objects) or any(k.absent is Absent.LEFT_OUT for _, k in found):
            key = replace(key, absent=Absent.LEFT_OUT, initial=ABSENT)
        if len(found) < len(objects):
            when = Applies({tag: tuple(words)}, f"when {tag} is {listed(words, 'or')}")
            key = replace(key, applies=when)
        keys.append(key)
    return Object(noun, keys, free_form=True)


def empty_value(shape: Shape) -> Json:
    """The least that a value of this shape can be; ABSENT if somebody has to choose it."""
    match shape:
        case OneKey():
            first = shape.keys[0]
            return shape.words[0] if shape.words else {first.name: empty_value(first.shape) or {}}
        case TupleOf():
            return ABSENT
        case Object():
            return {key.name: key.initial for key in shape.keys if key.initial is not ABSENT}
        case MapOf():
            return {}
        case ListOf():
            return []
        case Boolean():
            return False
        case DeclaredReference():
            return next(iter(shape.none), "" if shape.within else ABSENT)
        case SuggestedText():
            return ""
    return ABSENT
