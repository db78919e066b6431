"""The keywords of ours that warn of repeats, circles and slips."""

from collections.abc import Callable, Iterator
from itertools import chain

from apps.documents.schemas.references import KEYS_OF_A_MAP
from apps.documents.schemas.walk import Keywords, Visit, subschemas, walk
from apps.documents.values import Json, Path, is_private

UNIQUE = "x-unique"
NO_REPEATS = "x-no-repeats"
MAY_REPEAT = "x-may-repeat"  # beside that: the items that it passes over
NO_CYCLES = "x-no-cycles"
EXCEPT_SELF = "except-self"  # as a mod's record does that builds on the base game's of its name
COMMON = "x-common"
CHECKS = {"unique": UNIQUE, "repeats": NO_REPEATS, "cycles": NO_CYCLES, "common": COMMON}


def checked_parts(schema: Json, at: Path = ()) -> Iterator[tuple[Path, Keywords]]:
    """Those that have any of these keywords, each with its place."""
    if isinstance(schema, dict) and schema.keys() & CHECKS.values():
        yield at, schema
    for steps, part in chain(subschemas(schema), subschemas(schema, ["$defs"])):
        yield from checked_parts(part, (*at, *steps))


def keyword_faults(schema: Json) -> Iterator[str]:
    """What is wrong with these keywords, as the rest of a sentence about the schema."""
    for _, part in checked_parts(schema):
        for keyword in (UNIQUE, NO_REPEATS):
            if not isinstance(part.get(keyword, True), bool):
                yield f"has an {keyword} that is neither true nor false."
        if part.get(NO_CYCLES, True) not in (True, False, EXCEPT_SELF):
            yield f'has an {NO_CYCLES} that is not true, false or "{EXCEPT_SELF}".'
        if not isinstance(part.get(MAY_REPEAT, []), list):
            yield f"has an {MAY_REPEAT} that is not a list."
        common = part.get(COMMON, [])
        if not (isinstance(common, list) and all(isinstance(each, str) for each in common)):
            yield f"has an {COMMON} that is not a list of texts."


def walk_with_keys(
    schema: Keywords, value: Json, into: Callable[[Keywords], bool] = lambda _: True
) -> Iterator[Visit]:
    """As `walk`, and also to each key of a map that describes its keys, at its value's path."""
    for visit in walk(schema, value, into):
        yield visit
        part, at = visit.schema.get(KEYS_OF_A_MAP), (*visit.at, KEYS_OF_A_MAP)
        if isinstance(part, dict) and isinstance(visit.value, dict):
            keys = (key for key in visit.value if not is_private(key))
            yield from (Visit(part, at, key, (*visit.path, key)) for key in keys)
