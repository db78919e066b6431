"""The fixes that a warning offers."""

from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import reverse

from apps.content.kinds import owners
from apps.documents.checks.unknown_names import kind_to_add
from apps.documents.content import Content
from apps.documents.conversions import converted
from apps.documents.formats import FILES, format_of
from apps.documents.kinds import KINDS
from apps.documents.phrases import quoted
from apps.documents.problems import DOCUMENT_SPELLING, UNKNOWN_KEY, UNKNOWN_NAME, Problem
from apps.documents.shapes.places import objects_in, place
from apps.documents.values import Json, by_value, value_at, without_uids

_FEW_CHOICES = 8


class Offer(NamedTuple):
    label: str
    address: str
    acts: bool = False  # it is a button that mends, and no link to a page that does


Offering = Callable[[Problem, Content], Offer | None]
_offerings: list[Offering] = []


def register_offer(offering: Offering) -> Offering:
    """For a game app's function that gives the fix for some problems, and None for the others."""
    _offerings.append(offering)
    return offering


def offer_for(problem: Problem, content: Content) -> Offer | None:
    if offer := next(filter(None, (each(problem, content) for each in _offerings)), None):
        return offer
    record = content.get(problem.kind or "", problem.uid or "")
    if record and problem.code == UNKNOWN_KEY:
        owner = place(record.kind.shape, record.doc, problem.path, content.declared).owner
        if owner and owner.noun in owners() and _is_plain(value_at(record.doc, problem.path)):
            query = urlencode({"owner": owner.noun, "key": problem.path[-1]})
            return Offer(
                "Declare this field", f"{reverse('admin:content_customfield_add')}?{query}"
            )
    if record and problem.code == DOCUMENT_SPELLING and (file_format := format_of(record.kind)):
        if settings := content.named(FILES, file_format.name):
            address = reverse("admin:content_filesettings_change", args=[settings.uid]) + "?choose"
        else:
            address = f"{reverse('admin:content_filesettings_add')}?name={file_format.name}"
        return Offer("Choose the spelling", address)
    return None


def offer_to_add_name(problem: Problem, content: Content) -> Offer | None:
    record = content.get(problem.kind or "", problem.uid or "")
    if record and problem.code == UNKNOWN_NAME and problem.is_guess:
        for mention in record.mentions(content.declared):
            _, path, ref, reference, _ = mention
            name = quoted(without_uids(ref))
            is_its_name = path == problem.path and reference.outside and name in problem.text
            if is_its_name and not kind_to_add(record, mention, content):
                query = {"list": reference.outside, "name": ref}
                address = reverse("content:add-name", args=[problem.kind, record.uid], query=query)
                return Offer(f"Add {name}", address, acts=True)
    return None


def _is_plain(value: Json) -> bool:
    """Whether a custom field can hold it: none holds an object, or a list of lists."""
    return not any(isinstance(item, (dict, list)) for item in converted(value, "array") or ())


def suggest_field(content: Content, owner: str, key: str) -> dict[str, Json]:
    """A declaration that fits the values that this key has now."""
    shape = owners().get(owner)
    holders = [
        value
        for kind in KINDS.values()
        if shape in kind.objects
        for record in content.of(kind.slug).values()
        for _, each, value in objects_in(kind.shape, record.doc, content.declared)
        if each is shape
    ]
    values = [holder[key] for holder in holders if holder.get(key) is not None]
    items = [item for value in values for item in converted(value, "array")]
    doc: dict[str, Json] = {"owner": owner, "key": key, **_type_of(items)}
    if any(isinstance(value, list) for value in values):
        doc["list"] = True
    if values and len(values) == len(holders):
        texts = [by_value(value) for value in values[:1000]]
        doc |= {"required": True, "default": values[texts.index(max(texts, key=texts.count))]}
    return doc


def _type_of(values: list[Json]) -> dict[str, Json]:
    types = set(map(type, values))
    if types <= {int, float}:
        never_negative = {"min": 0} if values and min(values) >= 0 else {}
        return {"type": "number" if float in types else "integer", **never_negative}
    if types == {bool}:
        return {"type": "boolean"}
    if types == {str} and len(set(values)) <= min(_FEW_CHOICES, len(values) // 2):
        return {"type": "choice", "choices": sorted(set(values))}
    return {"type": "text"}
