"""The keys of an adopted kind, and the page that changes one."""

import json
from dataclasses import dataclass, replace
from typing import cast

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from apps.adopted.documents import value_of
from apps.adopted.types.change import Retyping, relatives
from apps.adopted.types.keys import KEY_TYPES, KeyPlace, KeySettings, key_places, settings_at
from apps.adopted.types.kind import RECORD_TYPES
from apps.adopted.types.shapes import RecordShape
from apps.adopted.views.base import FormOutcome, apply_or_forecast
from apps.adopted.views.key_form import key_form
from apps.adopted.views.kind_admin import AdoptedAdmin
from apps.content.mapping.declared_fields import reference_in
from apps.content.mapping.reference_settings import REFERRING
from apps.content.views.base import Request, render_page, shown_content
from apps.content.views.kind_admin import admin_of
from apps.documents.guess_marks import GUESSES, guesses_of
from apps.documents.phrases import listed
from apps.documents.schemas.infer import infer_schema
from apps.documents.schemas.references import KEYS_OF_A_MAP, list_title
from apps.documents.schemas.walk import walk
from apps.documents.values import Json, Path, by_value, fingerprint, value_at

_SHORT = {"reference": "Reference", "choice": "Choice", "map": "Map"}


@dataclass(frozen=True)
class KeyRow:
    place: KeyPlace
    settings: KeySettings
    type: str
    at: str  # as its address has it
    guesses: list[str]


def show_keys(request: Request, admin: AdoptedAdmin) -> HttpResponse:
    shape = admin.shape
    if request.method == "POST":
        return _mark_all(request, admin, shape)
    schema = shape.json_schema.json
    rows = []
    for place in key_places(schema):
        settings = settings_at(schema, place)
        is_map = isinstance(value_at(schema, (*place.at, "additionalProperties")), dict)
        sort = "Map" if is_map else _SHORT.get(settings["type"]) or KEY_TYPES[settings["type"]]
        guesses = _guesses(shape, place)
        rows.append(KeyRow(place, settings, sort, by_value(place.at), guesses))
    return render_page(
        request,
        "adopted/keys.html",
        admin.plural.capitalize(),
        admin=admin,
        rows=rows,
        can_have_keys=schema.get("type") == "object" or "properties" in schema,
        has_guesses=bool(guesses_of(shape.guesses.schema)) or any(row.guesses for row in rows),
    )


def _mark_all(request: Request, admin: AdoptedAdmin, shape: RecordShape) -> HttpResponse:
    is_guessed = "guess" in request.POST
    outcome = apply_or_forecast(
        request,
        admin.content,
        lambda retyping: retyping.set_guessed(shape, is_guessed=is_guessed),
        f"{'made guesses of' if is_guessed else 'confirmed'} the keys of the {shape.label}",
    )
    if outcome.refusal:
        messages.error(request, outcome.refusal)
    return redirect(admin.address("keys"))


def _guesses(shape: RecordShape, place: KeyPlace) -> list[str]:
    """In words. The key that names the records never gives way."""
    part = value_at(shape.guesses.schema, place.at)
    if not (names := guesses_of(part) + guesses_of(value_at(part, (KEYS_OF_A_MAP,)))):
        return []
    settings, is_name = settings_at(shape.json_schema.json, place), place.words == (shape.named_by,)
    applies = {
        "required": "required" in settings and not is_name,
        "reference": REFERRING.to(settings),
    }
    return [GUESSES[name] for name in dict.fromkeys(names) if applies.get(name, not is_name)]


def find_keys(request: Request, uid: str) -> HttpResponse:
    """Where a link to a type leads."""
    if record := shown_content(request).get(RECORD_TYPES.slug, uid):
        return redirect("adopted:keys", record.name)
    messages.info(request, "That type is not part of the game here.")
    return redirect(admin_of(RECORD_TYPES.slug).address("changelist"))


def edit_key(request: Request, admin: AdoptedAdmin) -> HttpResponse:
    """`at` names a key to change, `in` an object to add one to, and `found` an unknown key."""
    shape, schema = admin.shape, admin.shape.json_schema.json
    place, old, shown = _asked_for(request, admin, shape)
    holder = value_at(schema, place.at[:-2]) if place.is_key else {}
    taken = {*holder.get("properties", ())} - {old and place.name}
    data = request.POST if request.method == "POST" else None
    is_removal = "remove" in request.GET and old is not None and place.is_key
    form, new = key_form(place, shown, taken, None if is_removal else data)
    others = relatives(shape, place, admin.content)
    seen, outcome = fingerprint(ascii(old)), FormOutcome()
    if data and data.get("seen") != seen:
        refusal = "Somebody has changed this key meanwhile. Saving replaces that."
        outcome = FormOutcome(refusal=refusal)
    elif data and (is_removal or new):
        if new and not old:
            name = new["key"]
            place = replace(place, at=(*place.at[:-1], name), words=(*place.words[:-1], name))

        def change(retyping: Retyping, new: KeySettings | None = new) -> None:
            retyping.set_key(shape, place, new)
            if new and "confirm_guesses" in data:
                at = (*place.at[:-1], new["key"]) if place.is_key else place.at
                retyping.confirm_key(shape, at)
            for other in relatives(shape, place, admin.content) if "everywhere" in data else ():
                retyping.set_key_alike(other, place, old, new)

        def change_taking_names(retyping: Retyping) -> None:
            """What would name nothing goes on the key's list of names from outside."""
            change(trial := Retyping(retyping.content))
            if not (new and trial.unknown and (reference := reference_in(new))):
                return change(retyping)
            title = reference.outside or list_title(reference.targets)
            retyping.add_names(title, trial.unknown)
            return change(retyping, new | {"outside": title})

        verb = "removed" if is_removal else "changed" if old else "added"
        summary = f"{verb} the key {place.name} of the {shape.label}"
        chosen = change_taking_names if "take" in data else change
        outcome = apply_or_forecast(request, admin.content, chosen, summary)
        if outcome.is_saved:
            return redirect(admin.address("keys"))
    title = " › ".join(place.words) if old else "New key"
    return render_page(
        request,
        "adopted/key.html",
        f"Remove {title}" if is_removal else title,
        admin=admin,
        form=form,
        place=place,
        is_new=old is None,
        is_removal=is_removal,
        others=others,
        guesses=listed(_guesses(shape, place)),
        seen=seen,
        outcome=outcome,
    )


def _asked_for(
    request: Request, admin: AdoptedAdmin, shape: RecordShape
) -> tuple[KeyPlace, KeySettings | None, KeySettings]:
    """The key's place, its settings unless it is new, and those that its form starts with."""
    schema = shape.json_schema.json
    places = {place.at: place for place in key_places(schema)}
    if "at" in request.GET and (place := places.get(_path(request, "at"))):
        return place, settings_at(schema, place), settings_at(schema, place)
    found = _path(request, "found")
    values = (value_of(record.doc) for record in admin.content.of(shape.slug).values())
    visits = [visit for value in values for visit in walk(schema, value)] if found else []
    objects = [v for v in visits if "properties" in v.schema and isinstance(v.value, dict)]
    holders = (v.at for v in objects if v.path == found[:-1] and found[-1] in v.value)
    holder = next(holders, None) if found else _path(request, "in")
    if "at" in request.GET or holder is None or not isinstance(value_at(schema, holder), dict):
        raise Http404("There is no such key. Somebody may have renamed or removed it.")
    name = str(found[-1]) if found else ""
    words = places[holder].words if holder and holder in places else ()
    place = KeyPlace((*holder, "properties", name), (*words, name), is_key=True)
    if not found:
        return place, None, {"type": "text"}
    used = [each.value[name] for each in objects if each.at == holder and name in each.value]
    inferred = {"properties": {name: infer_schema(used)}}
    shown = settings_at(inferred, KeyPlace(("properties", name), (name,), is_key=True))
    return place, None, shown | ({"type": "any"} if shown["type"] == "mixed" else {})


def _path(request: Request, name: str) -> Path:
    try:
        steps: Json = json.loads(request.GET.get(name, "[]"))
    except (ValueError, RecursionError):
        raise Http404 from None
    if not isinstance(steps, list) or not all(type(step) in (str, int) for step in steps):
        raise Http404
    return cast(Path, tuple(steps))
