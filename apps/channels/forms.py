from typing import NamedTuple

from django import forms
from django.http import QueryDict

from apps.channels.switches import Switch
from apps.documents.problems import Problem
from apps.documents.values import fingerprint


class TimeForm(forms.Form):
    at = forms.DateTimeField(required=False)


class Tick(NamedTuple):
    """The checkbox that accepts one crash warning."""

    problem: Problem
    value: str
    is_set: bool


def ticks_for(switch: Switch, sent: QueryDict) -> list[Tick]:
    ticked, ticks = set(sent.getlist("accept_crashes")), []
    for problem in switch.added_crashes:
        value = fingerprint(f"{problem.uid} {problem.code.name} {problem.path}")
        ticks.append(Tick(problem, value, value in ticked))
    return ticks
