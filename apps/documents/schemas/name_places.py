"""Where names stand in the values of one JSON Schema: references, and the items that they name."""

from collections.abc import Iterable, Iterator

from apps.documents.schemas.convert import flattened, item_naming
from apps.documents.schemas.inline import BadSchema
from apps.documents.schemas.references import (
    KEYS_OF_A_MAP,
    DeclaredReference,
    NamedItem,
    Role,
    reference_of,
)
from apps.documents.schemas.walk import Keywords, Visit, parts_with, walk
from apps.documents.values import Doc, Json, Path, is_private, value_at

_ITSELF = "itself"  # as the uid of an item


class Names:
    def __init__(self, schema: Keywords) -> None:
        """Raises BadSchema."""
        self._schema = schema
        self._references: dict[int, DeclaredReference] = {}  # by the id of a part of the schema
        self._items: dict[int, tuple[str, str]] = {}
        self._telling = parts_with(schema, self._note)
        self.references = list(self._references.values())

    def _note(self, part: Keywords) -> bool:
        if reference := reference_of(flattened(part)):
            self._references[id(part)] = reference
        of_keys = reference_of(flattened(part.get(KEYS_OF_A_MAP)))
        if of_keys and (of_keys.within or of_keys.copies or of_keys.by_number):
            raise BadSchema("has keys that are references, so they must be text and only a name.")
        if naming := item_naming(part):
            self._items[id(part)] = naming
        return bool(reference or naming)

    def lie_in(self, part: Keywords) -> bool:
        return id(part) in self._telling

    def places(self, value: Json, at: Path = ()) -> dict[tuple[Path, Role], DeclaredReference]:
        """Of the references in a value that stands `at` this path."""
        found = self._places(value, walk(self._schema, value, self.lie_in))
        return {((*at, *path), role): each for (path, role), each in found.items()}

    def items(self, value: Json, at: Path = ()) -> Iterator[NamedItem]:
        """The value itself is one if it has a second name."""
        for part, _, item, path in walk(self._schema, value, self.lie_in) if self._items else ():
            if id(part) in self._items and isinstance(item, Doc if path else dict):
                key, noun = self._items[id(part)]
                if type(name := item.get(key)) is int or isinstance(name, str):
                    uid = item.uid if isinstance(item, Doc) and path else _ITSELF
                    yield NamedItem(noun, str(name), uid, (*at, *path, key))

    def marked(self, value: Json, visits: list[Visit], known: Json) -> Json:
        """Edits a plain copy of `known`: names become Refs, and named items Docs, with its uids."""
        root = [value]
        maps: dict[Path, dict[Json, DeclaredReference]] = {}
        for (path, role), reference in self._places(value, visits).items():
            holder, step = value_at(root, (0, *path)[:-1]), (0, *path)[-1]
            if role == "key":
                maps.setdefault(path[:-1], {})[step] = reference
            else:
                mark = reference.marked if role == "value" else reference.ref
                holder[step] = mark(holder[step], value_at(known, path))
        for path, keys in maps.items():
            holder, before = value_at(root, (0, *path)), {k: k for k in value_at(known, path)}
            for key in list(holder):
                holder[keys[key].ref(key, before[key]) if key in keys else key] = holder.pop(key)
        for visit in filter(self._is_item, reversed(visits)):
            uid = getattr(value_at(known, visit.path), "uid", "")
            value_at(root, (0, *visit.path[:-1]))[visit.path[-1]] = Doc(visit.value, uid)
        return root[0]

    def _is_item(self, visit: Visit) -> bool:
        return (
            id(visit.schema) in self._items and bool(visit.path) and isinstance(visit.value, dict)
        )

    def _places(
        self, whole: Json, visits: Iterable[Visit]
    ) -> dict[tuple[Path, Role], DeclaredReference]:
        found: dict[tuple[Path, Role], DeclaredReference] = {}
        copies: dict[Path, DeclaredReference] = {}
        for part, _, value, path in visits:
            if (reference := self._references.get(id(part))) and reference.takes(value):
                found[path, "value"] = reference
                copies |= {(*path[:-1], key): reference for key in reference.copies}
            of_keys = self._references.get(id(part.get(KEYS_OF_A_MAP)))
            if of_keys and isinstance(value, dict):
                for key in value.keys() - part.get("properties", ()):
                    if of_keys.takes(key) and not is_private(key):
                        found[(*path, key), "key"] = of_keys
        for path, reference in copies.items():
            is_copy = isinstance(copy := value_at(whole, path), str) or type(copy) is int
            if is_copy and (path, "value") not in found:
                found[path, "copy"] = reference
        return found
