"""Whatever a team keeps in a section, nothing that reads it fails."""

from hypothesis import given
from hypothesis import strategies as st

from apps.content.forms.record import Basis, RecordForm
from apps.content.views.kind_admin import admin_of
from apps.documents.checks.content import find_problems
from apps.documents.content import Content
from apps.documents.files.overlay import overlay
from apps.documents.problems import errors
from apps.documents.values import ABSENT, by_value, leaves, with_value
from apps.skills.config.fitting import fitted_schemas, with_schemas
from tests.making import exported, hit, skill, upload
from tests.skills.making import (
    PERIODIC,
    character,
    config,
    effect,
    game,
    gives,
    leap,
    loot,
    projectile,
    shoots,
    zone,
)

SOUND = config(
    skill(hit(on_hit_effects=["burn"]), gives("burn")),
    skill(shoots(), name="spit"),
    leap("1"),
    effects=[effect(when=PERIODIC, skills_keys_to_execute=["1"])],
    loots=[loot("burn")],
    projectiles=[projectile(on_hit_effects=["burn"])],
    characters=[character("spit", "poke", "leap")],
    game=game(zone(outside_radius_effects=["burn"]), initial_positions=[{"x": -1, "y": 2}]),
)
PLACES = list(
    dict.fromkeys(
        path[:length]
        for path, _ in leaves(SOUND)
        for length in range(1, len(path) + 1)
        if path[0] != "skills"
    )
)
ODD = [
    ABSENT,
    None,
    True,
    0,
    -1,
    2.0,
    1e308,
    10**30,
    "",
    "x",
    "1e999",
    [],
    [[]],
    [None],
    {},
    {"a": {}},
]


def survives(place, value):
    file = with_value(SOUND, place, value)
    result = overlay(Content(), [upload(file, "config.json")])
    if errors(result.problems):
        return
    held = result.content
    assert by_value(exported(held, "config.json")) == by_value(file)
    fitted = with_schemas(held, fitted_schemas(held))
    assert "other-version" not in [problem.code.name for problem in find_problems(fitted)]
    assert not errors(find_problems(fitted))
    for content in (held, fitted):
        for record in content:
            admin = admin_of(record.kind.slug)
            admin.picture(record, content)
            for column in admin.columns:
                column.value(record, content)
            basis = Basis(record.kind, record, record.doc, content.declaring)
            assert by_value(RecordForm(basis, admin.arrangements).raw) == by_value(record.doc)


@given(st.sampled_from(PLACES), st.sampled_from(ODD))
def test_an_odd_value_is_refused_or_is_kept_shown_and_fitted(place, value):
    survives(place, value)
