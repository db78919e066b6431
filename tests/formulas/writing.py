"""A small game, and rules and figures for it."""

import json
from functools import cache

from apps.documents.checks.before_save import settle
from apps.documents.records import Record, new_uid
from apps.documents.values import Doc
from apps.formulas.kinds import FIGURES, RULES
from tests.adopting import held

TECHS = [
    {"name": "bronze", "cost": 20},
    {"name": "iron", "cost": 60, "needs": "bronze"},
    {"name": "steel", "cost": 200, "needs": "iron"},
    {"name": "flight", "cost": 900, "needs": "steel"},
]
UNITS = [
    {
        "name": "archer",
        "damage": 7,
        "cooldown": 2,
        "class": "common",
        "max-range": 4,
        "min": 1,
        "größe": "1.5",
        "tech": "iron",
        "price": {"gold": 30, "wood": 10},
        "drops": [{"chance": 0.1, "rare": False}, {"chance": 0.2, "rare": True}, {"rare": False}],
    },
    {"name": "knight", "damage": 9, "cooldown": 3, "class": "legendary", "tech": "steel"},
    {"name": "scout", "damage": 1, "cooldown": 0, "class": "common", "tech": "bronze"},
    {"name": "glider", "cooldown": 5, "class": "common", "tech": "flight", "bonus": 1},
]
FILES = {"techs.json": json.dumps(TECHS, indent=1), "units.json": json.dumps(UNITS, indent=1)}


@cache
def game():
    return held(FILES)


def _saved(content, kind, raw):
    record = Record.read(kind, Doc(raw, new_uid()), content.declared)[0]
    return settle(content, content.with_records([record]))


def with_rule(content, must, kind="units", **more):
    return _saved(content, RULES, {"name": "a rule", "kind": kind, "must": must, **more})


def with_figure(content, formula, kind="units", name="power"):
    return _saved(content, FIGURES, {"name": name, "kind": kind, "formula": formula})


def values(content, name="power"):
    figure = FIGURES.figure(content.named("figures", name))
    return {r.name: figure.value(r, content) for r in content.of(figure.kind).values()}
