"""The keywords of ours that warn of repeats, circles and slips."""

from collections.abc import Iterator

from apps.documents.schemas.walk import subschemas
from apps.documents.values import Json

UNIQUE = "x-unique"
NO_REPEATS = "x-no-repeats"
NO_CYCLES = "x-no-cycles"
EXCEPT_SELF = "except-self"  # as a mod's record does that builds on the base game's of its name
COMMON = "x-common"
CHECKS = {"unique": UNIQUE, "repeats": NO_REPEATS, "cycles": NO_CYCLES, "common": COMMON}


def keyword_faults(schema: Json) -> Iterator[str]:
    """What is wrong with these keywords, as the rest of a sentence about the schema."""
    part = schema if isinstance(schema, dict) else {}
    for keyword in (UNIQUE, NO_REPEATS):
        if not isinstance(part.get(keyword, True), bool):
            yield f"has an {keyword} that is neither true nor false."
    if part.get(NO_CYCLES, True) not in (True, False, EXCEPT_SELF):
        yield f'has an {NO_CYCLES} that is not true, false or "{EXCEPT_SELF}".'
    common = part.get(COMMON, [])
    if not (isinstance(common, list) and all(isinstance(each, str) for each in common)):
        yield f"has an {COMMON} that is not a list of texts."
    for _, inner in subschemas(part):
        yield from keyword_faults(inner)
