"""Small valid records. A keyword changes a key, and `...` removes it."""

import json

from apps.documents.catalogue import render_files
from apps.documents.content import Content
from apps.documents.files.overlay import overlay
from apps.documents.files.uploads import Upload
from apps.documents.problems import errors
from apps.documents.records import Record
from apps.documents.values import with_value


def _made(defaults, changes):
    return {key: value for key, value in (defaults | changes).items() if value is not ...}


def action(**changes):
    defaults = {"damage": 1, "targets": "FIND", "targetAmount": "ONE", "skippable": False}
    return _made(
        defaults | {"targetPosition": "VISIBLE", "startingPoint": "ACTIVE_PLAYER"}, changes
    )


def aimed_at(targets, **changes):
    """An action that does not find its own targets."""
    return action(**{"targets": targets, "targetPosition": ..., "startingPoint": ...} | changes)


def attack(*actions, name="jab", **changes):
    return _made({"name": name, "actions": list(actions) or [action()]}, changes)


def weapon(*actions, name="Fork", **changes):
    return _made({"weaponId": name, "basicAttack": attack(*actions)}, changes)


def hit(**changes):
    return {
        "Hit": _made({"damage": 5, "range": 9, "cone_angle": 30, "on_hit_effects": []}, changes)
    }


def skill(*mechanics, name="poke", **changes):
    defaults = {"name": name, "cooldown_ms": 100, "is_passive": False}
    defaults |= {"mechanics": list(mechanics) or [hit()], "execution_duration_ms": 0}
    return _made(defaults, changes)


def effect(**changes):
    return _made({"target": "self", "activation": "always", "chance": 1.0, "heal": 0.5}, changes)


def mutation(*effects, needs=(), **changes):
    required = {"knowledge": 0.0, "mutations": list(needs), "size": 0.0}
    defaults = {"name": "Gills", "required": required, "exclude": [], "size": 1.0}
    defaults |= {"effects": list(effects) or [effect()], "biomass_cost": 2.0, "description": ""}
    return _made(defaults, changes)


def upload(value, name="game.json"):
    if not isinstance(value, (str, bytes)):
        value = json.dumps(value, indent=2)
    return Upload(name, value.encode() if isinstance(value, str) else value)


def problems(value, name="game.json"):
    return overlay(Content(), [upload(value, name)]).problems


def codes(value, name="game.json"):
    return [problem.code.name for problem in problems(value, name)]


def content(*values, onto=None, **options):
    uploads = [each if isinstance(each, Upload) else upload(each) for each in values]
    result = overlay(onto or Content(), uploads, **options)
    assert not errors(result.problems)
    return result.content


def exported(held, name):
    return json.loads(render_files(held)[name])


def edited(held, kind, name, path, value):
    record = held.named(kind, name)
    return held.with_records([Record(record.kind, with_value(record.doc, path, value))])


def strictly(value):
    """For comparing by value: keys in any order, but 1 is not 1.0."""
    return json.dumps(value, sort_keys=True)
