"""The faults of naming that a game brings along: a name twice, or none. Its types note them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from apps.adopted.files.format import AdoptedFile, adopted_files
from apps.adopted.files.remarks import is_remark
from apps.adopted.names import given_name
from apps.adopted.types.kind import read_type, type_of
from apps.adopted.types.shapes import record_shape
from apps.documents.content import Content
from apps.documents.records import Record
from apps.documents.values import Doc, Json, value_at


def types_that_inherit(content: Content, values: Mapping[str, Json]) -> Iterator[Record]:
    """Those that must change for these files, parsed and by path, to be taken as they are."""
    files = adopted_files(content)
    names: dict[str, Counter[str]] = defaultdict(Counter)
    replaced: set[Record] = set()
    for path in filter(files.__contains__, values):
        file = files[path].widened(values[path], content)
        replaced.update(record for slug in file.slugs for record in file.records(content, slug))
        for slug, name in _names_in(file, values[path], content):
            names[slug][name] += 1
    for slug, counts in names.items():
        record = type_of(slug, content)
        counts.update(given_name(r.doc) for r in content.of(slug).values() if r not in replaced)
        settings: dict[str, Json] = {"may_be_unnamed": True} if counts.pop("", 0) else {}
        known = Counter[str](record.doc.get("repeats", ()))
        if more := counts - Counter(counts.keys()) - known:
            settings["repeats"] = list((known + more).elements())
        if record.doc | settings != record.doc:
            yield read_type(Doc(record.doc | settings, record.uid))


def _names_in(file: AdoptedFile, value: Json, content: Content) -> Iterator[tuple[str, str]]:
    for parts in file.places.values():
        shapes = [shape for p in parts if (shape := record_shape(p.slug, content.declared))]
        held, layout = value_at(value, parts[0].path), parts[0].layout
        if layout == "keyed" and isinstance(held, dict) and len(shapes) == 1:
            yield from ((shapes[0].slug, key) for key in held if not is_remark(key, held[key]))
        elif layout == "single" and shapes and shapes[0].naming == "path":
            yield shapes[0].slug, shapes[0].paths.name_in(file.name) or file.name
        elif layout != "positions":
            for item in [held] if layout == "single" or not isinstance(held, list) else held:
                own = [s for s in shapes if s.has_tag(item) or (len(shapes) == 1 and not s.tag)]
                if own and own[0].naming == "key" and isinstance(item, dict):
                    yield own[0].slug, own[0].name_of(item)
