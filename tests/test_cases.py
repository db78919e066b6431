"""Invented files that were played in the games. Each `s-` file crashed the skills game and each
`w-` file the weapons game. The two `ok-` files play."""

import json
from fnmatch import fnmatch
from pathlib import Path

import pytest

from tests.making import codes, problems

FOLDER = Path(__file__).parent / "cases"
EXPECTED = {
    "ok-*": None,
    "s-carried-*": "other-version",
    "s-effect-name-only": "other-version",
    "s-effect-value-is-number": "other-version",
    "s-missing-section": "other-version",
    "s-loot-no-effects": "out-of-range",
    "s-width-below-two": "out-of-range",
    "s-zone-min-above-max": "out-of-range",
    "s-effect-attribute-unknown": "effect-unsupported",
    "s-effect-value-unparsable": "effect-unsupported",
    "s-periodic-*": "effect-unsupported",
    "s-permanent": "effect-unsupported",
    "s-effect-runs-unsupported-slot": "slot-unsupported",
    "s-arrival-unsupported": "arrival-unsupported",
    "s-dash-at-speed-zero": "dash-without-speed",
    "?-huge-*": "huge-number",
    "w-charge-*": "may-not-reach",
    "w-pull-room": "may-not-reach",
    "w-not-reach": "may-not-reach",
    "w-find-nobody": "may-find-nobody",
    "w-no-start": "may-have-no-start",
    "w-document-spelling": "document-spelling",
}


def read(name):
    return json.loads((FOLDER / f"{name}.json").read_text())


@pytest.mark.parametrize(
    "name", sorted(file.stem for file in FOLDER.glob("*.json") if "orchard" not in file.stem)
)
def test_no_crash_goes_unmarked(name):
    (expected,) = (code for pattern, code in EXPECTED.items() if fnmatch(name, pattern))
    found = problems(read(name))
    assert {problem.code.name for problem in found} == {expected} - {None}
    assert all(problem.is_error or problem.as_json()["crash"] for problem in found)


@pytest.mark.parametrize(
    ("name", "section", "code"),
    [
        ("s-carried-bad-choice", "effects", "bad-choice"),
        ("s-carried-missing-key", "characters", "missing-key"),
        ("s-carried-wrong-type", "characters", "wrong-type"),
        ("s-effect-name-only", "effects", "missing-key"),
        ("s-effect-value-is-number", "effects", "wrong-type"),
    ],
)
def test_beside_a_sound_object_it_is_an_error(name, section, code):
    file = read(name)
    file[section].append(read("ok-config")[section][0] | {"name": "sound"})
    assert set(codes(file)) == {code}
