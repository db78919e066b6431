"""A document as it is stored: JSON text that keeps its uids."""

import json
from collections.abc import Iterator

from apps.documents.values import MAY_HOLD_UIDS, Doc, Json, NumberRef, Phrase, Ref, private

_UID, _REF, _NUMBER_REF = private("uid"), private("ref"), private("number ref")
_KEY_REFS, _PHRASE = private("key refs"), private("phrase")
_compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def freeze(value: Json) -> str:
    return _compact(_with_uids(value))


def thaw(text: str) -> Json:
    return json.loads(text, object_hook=_restore_uids)


def _with_uids(value: Json) -> Json:
    if isinstance(value, dict):
        plain = {
            key: _with_uids(item) if isinstance(item, MAY_HOLD_UIDS) else item
            for key, item in value.items()
        }
        if Ref in map(type, value):
            plain[_KEY_REFS] = [_with_uids(key) for key in value if type(key) is Ref]
        if isinstance(value, Doc):
            plain[_UID] = value.uid
        return plain
    if isinstance(value, list):
        return [_with_uids(item) for item in value]
    if isinstance(value, Ref):
        more = [value.item, value.spelling] if value.item or value.spelling else []
        sort = _NUMBER_REF if type(value) is NumberRef else _REF
        return {sort: [value, value.kind, value.uid, *more]}
    return {_PHRASE: _with_uids(list(value.parts))} if isinstance(value, Phrase) else value


def _restore_uids(plain: dict[str, Json]) -> Json:
    if _KEY_REFS in plain:
        refs = {ref: ref for ref in plain.pop(_KEY_REFS)}
        plain = {refs.get(key, key): item for key, item in plain.items()}
    if _UID in plain:
        uid = plain.pop(_UID)
        return Doc(plain, uid)
    if _NUMBER_REF in plain:
        return NumberRef(*plain[_NUMBER_REF])
    if _PHRASE in plain:
        return Phrase(plain[_PHRASE])
    return Ref(*plain[_REF]) if _REF in plain else plain


def uids_in(value: Json) -> Iterator[str]:
    """Of its rows, and of what its references name."""
    if isinstance(value, (Doc, Ref)):
        yield value.uid
    inner = [*value, *value.values()] if isinstance(value, dict) else getattr(value, "parts", value)
    for item in inner if isinstance(inner, (list, tuple)) else ():
        if isinstance(item, MAY_HOLD_UIDS):
            yield from uids_in(item)
