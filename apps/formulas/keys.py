"""Which keys an expression can name, as it goes into objects and lists and along references."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from apps.documents.catalogue import catalogue_of
from apps.documents.checks.declarations import Moves
from apps.documents.content import Content
from apps.documents.records import Record
from apps.documents.schemas.references import DeclaredReference, Target
from apps.documents.schemas.shapes import Either
from apps.documents.shapes.base import Shape
from apps.documents.shapes.containers import Free, Kept, ListOf, MapOf, Sized
from apps.documents.shapes.objects import Object
from apps.documents.shapes.scalars import Reference
from apps.documents.tallies import tally
from apps.documents.values import ABSENT, Json, Path, is_private, private, public, value_at

ANY = private("any")  # a step that stands for every item of a list, or every key of a map


class Place(NamedTuple):
    """What a key holds, and where that stands in the records of a kind."""

    shape: Shape
    kind: str = ""
    path: Path = ()
    is_many: bool = False  # it was read from each item of a list
    default: Json = ABSENT  # a built-in kind leaves this value out

    def into(self, step: str, shape: Shape, default: Json = ABSENT) -> "Place":
        return Place(shape, self.kind, (*self.path, step), self.is_many, default)

    @property
    def item(self) -> "Place":
        if self.is_many and not isinstance(self.shape, ListOf):
            return self._replace(is_many=False)
        shape = self.shape.item if isinstance(self.shape, Sized) else Free()
        return self.into(ANY, shape)._replace(is_many=False)

    def names_after(self, moves: Mapping[Record, Moves], content: Content) -> Iterator[str]:
        """What this key is called after the moves, which may concern only some of its objects."""
        name, is_moved = str(self.path[-1]), False
        for record in content.of(self.kind).values():
            for path, holder in _objects_at(record.doc, self.path[:-1]):
                if change := moves.get(record, {}).get(path, {}).get(name):
                    is_moved = True
                    yield change.name or name
                elif name in holder:
                    yield name
        if not is_moved:
            yield name


def _objects_at(value: Json, way: Path, at: Path = ()) -> Iterator[tuple[Path, Json]]:
    if not way:
        yield from [(at, value)] if isinstance(value, dict) else ()
    elif way[0] != ANY:
        yield from _objects_at(value_at(value, way[:1]), way[1:], (*at, way[0]))
    elif isinstance(value, (dict, list)):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _objects_at(item, way[1:], (*at, step))


def record_of(slug: str) -> Place:
    return Place(Reference(kind=slug))


def keys_at(places: Iterable[Place], content: Content) -> dict[str, list[Place]]:
    """By name, with ANY if there may be others. A reference to several kinds has several places."""
    keys = defaultdict(list)
    for place in places:
        for name, inner in _keys_of(place, content):
            keys[name].append(inner)
    # Each place counts once, or a chain of references would multiply them.
    return {name: list({(p.kind, p.path): p for p in each}.values()) for name, each in keys.items()}


def _keys_of(place: Place, content: Content) -> Iterator[tuple[str, Place]]:
    match shape := place.shape:
        case DeclaredReference(targets=targets):
            for named in (each for target in targets for each in _named(target, content)):
                yield from _keys_of(named._replace(is_many=place.is_many), content)
        case Reference() if kind := catalogue_of(content).kinds.get(shape.kind):
            record = Place(kind.shape, kind.slug, is_many=place.is_many)
            held = tally(content, kind.slug, "keys", lambda each: public(each.doc))
            keys = dict(_keys_of(record, content))
            yield from keys.items()
            yield from ((name, record.into(name, Free())) for name in held if name not in keys)
        case Object():
            for name, key in shape.all_keys(content.declared).items():
                if not (is_private(name) and isinstance(key.shape, (Kept, Reference))):
                    yield name.lstrip("\0"), place.into(name, key.shape, key.default)
        case ListOf():
            yield from _keys_of(place.item._replace(is_many=True), content)
        case MapOf():
            yield ANY, place.into(ANY, shape.item)
        case Either(alternatives=[_, *_]):
            for each in shape.alternatives:
                yield from _keys_of(place._replace(shape=each), content)
        case Free():
            yield ANY, place.into(ANY, shape)


def _named(target: Target, content: Content) -> Iterator[Place]:
    """The record, or the objects nested in it, that a reference names."""
    waiting = [record_of(target.kind)]
    root = content.declared.shapes.get(target.kind)
    if not target.noun or (isinstance(root, Object) and root.second_name == target.noun):
        yield waiting.pop()
    while waiting:
        place = waiting.pop()
        if isinstance(place.shape, Object) and place.shape.noun == target.noun:
            yield place
        elif isinstance(place.shape, Sized):
            waiting.append(place.item)
        elif isinstance(place.shape, Object) or not place.path:
            waiting += (inner for _, inner in _keys_of(place, content))
