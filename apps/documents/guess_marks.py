"""Which settings of a JSON Schema inference has decided, and no person has confirmed.

A part lists its own, as in `"x-guess": "type required"`. The keyword is in the schemas that
learning works on and in a folder's lock, and never in one that is served or shown.
"""

from collections.abc import Iterable

from apps.documents.schemas.check_keywords import CHECKS
from apps.documents.schemas.references import REFERENCE
from apps.documents.schemas.walk import Keywords, subschemas
from apps.documents.values import Json, Path, value_at

GUESS = "x-guess"
GUESSES = {
    "type": "type",  # of alternatives, also that there are no others
    "required": "being required",
    "reference": "reference",
    "keys": "set of keys",
    "unique": "being unique",
    "repeats": "having no repeats",
    "cycles": "having no circles",
    "common": "list of common values",
}
_LIMITS = {"const", "enum", "minimum", "maximum", "pattern"}  # which a wider type would get around


def guesses_of(part: Json) -> list[str]:
    names = str(value_at(part, (GUESS,)) or "").split()
    return [name for name in GUESSES if name in names]


def with_guesses(part: Keywords, names: Iterable[str]) -> Keywords:
    return part | {GUESS: " ".join(names)}


def guessed(schema: Keywords, given: Keywords | None = None) -> Keywords:
    """With every setting marked. If it was made from a team's `given` one, only what is new."""
    return _marked(schema, given, is_required=False, is_alternative=False)


def confirmed(schema: Keywords) -> Keywords:
    """Without a guess, at any depth."""
    inner = {steps: confirmed(part) for steps, part in subschemas(schema)}
    return with_guesses(_with_parts(schema, inner), ())


def _marked(part: Keywords, given: Json, *, is_required: bool, is_alternative: bool) -> Keywords:
    inner = {
        steps: _marked(
            each,
            None if given is None else value_at(given, steps),
            is_required=steps[0] == "properties" and steps[1] in part.get("required", ()),
            is_alternative=steps[0] == "anyOf",
        )
        for steps, each in subschemas(part)
    }
    is_free = given is None and not part.keys() & _LIMITS
    has = {
        "type": is_free and not is_alternative and part.keys() & {"type", "anyOf"},
        "required": is_free and is_required,
        "reference": REFERENCE in part and not value_at(given, (REFERENCE,)),
        "keys": is_free and "properties" in part and "additionalProperties" not in part,
        **{name: part.get(k) and not value_at(given, (k,)) for name, k in CHECKS.items()},
    }
    return with_guesses(_with_parts(part, inner), filter(has.__getitem__, GUESSES))


def _with_parts(schema: Keywords, parts: dict[Path, Keywords]) -> Keywords:
    """Copies each container once, which `with_value` would do for each of hundreds of keys."""
    result = {k: v.copy() if isinstance(v, (dict, list)) else v for k, v in schema.items()}
    for steps, part in parts.items():
        value_at(result, steps[:-1])[steps[-1]] = part
    return result
