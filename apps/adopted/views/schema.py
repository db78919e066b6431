"""A record type as its JSON Schema, for what the page of keys cannot say."""

import json

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect

from apps.adopted.views.base import FormOutcome, apply_or_forecast
from apps.adopted.views.kind_admin import AdoptedAdmin
from apps.content.actions import require
from apps.content.addresses import workspace_of
from apps.content.views.base import Request, render_page
from apps.documents.jsontext.source import Source
from apps.documents.problems import errors
from apps.documents.schemas.compiled import Schema
from apps.documents.schemas.inline import BadSchema
from apps.documents.values import Json, fingerprint


class SchemaForm(forms.Form):
    schema = forms.CharField(widget=forms.Textarea({"rows": 30, "spellcheck": "false"}))

    def clean_schema(self) -> Json:
        source = Source(None, self.cleaned_data["schema"].encode(), "It")
        for problem in errors(source.problems):
            raise forms.ValidationError(f"This is not JSON. Line {problem.line}: {problem.message}")
        try:
            Schema(source.value)
        except BadSchema as fault:
            raise forms.ValidationError(f"The schema {fault}") from None
        return source.value


def edit_schema(request: Request, admin: AdoptedAdmin) -> HttpResponse:
    shape = admin.shape
    text = json.dumps(shape.json_schema.json, indent=2, ensure_ascii=False)
    data = request.POST if request.method == "POST" else None
    form = SchemaForm(data, initial={"schema": text})
    seen, outcome = fingerprint(text), FormOutcome()
    if data is not None:
        require(request.user, "adopted.change_filetype", "change a type")
    if data and data.get("seen") != seen:
        refusal = "Somebody has changed this type meanwhile. Saving replaces that."
        outcome = FormOutcome(refusal=refusal)
    elif form.is_valid():
        outcome = apply_or_forecast(
            request,
            admin.content,
            lambda retyping: retyping.set_schema(shape, form.cleaned_data["schema"]),
            f"changed the JSON Schema of the {shape.label}",
        )
        if outcome.is_saved:
            return redirect(admin.address("schema"))
    may_change = request.user.has_perm("adopted.change_filetype")
    return render_page(
        request,
        "adopted/schema.html",
        admin.plural.capitalize(),
        admin=admin,
        form=form,
        text=text,
        seen=seen,
        outcome=outcome,
        editable=may_change and (data or workspace_of(request).editable),
    )
