"""Valid game files of every kind, with awkward text and extra keys."""

from hypothesis import strategies as st

from apps.documents.problems import errors
from apps.weapons import choices
from tests.making import problems

text = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), max_size=6)
names = text.map(str.strip).filter(bool)
counts = st.integers(0, 2**31 - 1)
numbers = st.floats(allow_nan=False, allow_infinity=False)
shares = st.floats(0, 1)
free = st.recursive(
    st.none() | st.booleans() | st.integers() | numbers | text,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(text, inner, max_size=2),
    max_leaves=4,
)
extras = st.dictionaries(text.map("x-{}".format), free, max_size=2)


def merged(*parts):
    return st.tuples(*parts).map(lambda dicts: {k: v for each in dicts for k, v in each.items()})


def keys(optional=None, **required):
    return st.fixed_dictionaries(required, optional=optional or {})


def one(options):
    return st.sampled_from(getattr(options, "values", options))


def distinct(items, key, **sizes):
    return st.lists(items, unique_by=lambda item: item[key], **sizes)


ranges = keys({"min": st.integers(0, 2), "max": st.integers(2, 9)})
actions = merged(
    keys(damage=st.integers(1, 99)) | keys(mark=st.integers(1, 9)) | keys(move=ranges),
    keys(
        {
            "goesThroughWalls": st.booleans(),
            "visibility": st.booleans(),
            "targetFinalPosition": one(choices.FinalPosition),
            "veto": one(choices.Veto.values[:3]),
            "andTargets": one(choices.AndTargets),
            "andNotStartingPoint": one(choices.NotStartingPoint),
        },
        targets=one(choices.Targets),
        targetAmount=one(choices.Amount),
        skippable=st.booleans(),
        startingPoint=one(choices.StartingPoint),
        targetPosition=one(choices.Position),
        targetDirection=one(choices.Direction),
        targetDistance=ranges,
        targetFinalDistance=ranges,
    ),
    extras,
)
attacks = merged(
    keys(
        {"cost": st.lists(one(choices.Colour), max_size=3), "basicMustBeFirst": st.booleans()},
        name=names,
        actions=st.lists(actions, min_size=1, max_size=2),
    ),
    extras,
)
any_weapons = merged(
    keys({"mustExecuteInOrder": st.booleans()}, weaponId=names, basicAttack=attacks),
    keys() | keys(alternativeAttack=attacks) | keys(advancedAttacks=st.lists(attacks, max_size=2)),
    extras,
)
weapons = any_weapons.filter(lambda weapon: not errors(problems([weapon])))
attacks_files = distinct(weapons, "weaponId", min_size=1, max_size=2)

_effects = st.lists(one(["burn", "slow"]), max_size=2, unique=True)
_angles = st.integers(0, 360)
mechanics = st.one_of(
    keys(GiveEffect=keys(effects_to_give=one([["burn"], ["slow", "burn"]]))),
    keys(
        Hit=merged(
            keys(damage=counts, range=counts, cone_angle=_angles, on_hit_effects=_effects), extras
        )
    ),
    keys(SimpleShoot=keys(projectile=st.just("dart"))),
    keys(MultiShoot=keys(projectile=st.just("dart"), count=st.integers(1, 99), cone_angle=_angles)),
    keys(
        MoveToTarget=keys(
            duration_ms=counts,
            max_range=counts,
            on_arrival_skills=st.lists(names, max_size=2),
            effects_to_remove_on_arrival=_effects,
        )
    ),
)
skills = merged(
    keys(
        name=names,
        cooldown_ms=counts,
        is_passive=st.just(False),
        mechanics=st.lists(mechanics, max_size=3),
        execution_duration_ms=counts,
    ),
    extras,
)
skills_files = distinct(skills, "name", min_size=1, max_size=3)


def _defined(*defined):
    return st.tuples(*(merged(keys(name=st.just(name)), extras) for name in defined)).map(list)


config_files = keys(
    {"characters": _defined("hero", "foe"), "game": free, "weather": free},
    effects=_defined("burn", "slow"),
    skills=skills_files,
    projectiles=_defined("dart"),
)

_amounts = st.just(True) | st.integers(-5, 5) | numbers
mutation_effects = merged(
    keys(
        target=one(["self", "allies", "allies_self", "enemies", "all"]),
        activation=one(["always", "start_turn", "end_turn", "attacked", "killed"]),
        chance=shares,
    ),
    st.one_of(
        keys(stats=st.dictionaries(names, numbers, min_size=1, max_size=3)),
        keys(extra_turn=_amounts),
        keys(attack=_amounts),
        keys(heal=shares),
        keys(block=shares),
    ),
    extras,
)


@st.composite
def mutations_files(draw):
    ids = st.lists(names.filter(lambda name: "." not in name), min_size=1, max_size=2).map(".".join)
    file = {}
    for name in draw(st.lists(ids, min_size=1, max_size=3, unique=True)):
        earlier = st.lists(one(list(file)), max_size=2) if file else st.just([])
        known = keys(
            {
                "required": keys({"knowledge": shares, "mutations": earlier, "size": shares}),
                "exclude": st.lists(names, max_size=2),
            },
            name=names,
            size=numbers,
            effects=st.lists(mutation_effects, max_size=2),
            biomass_cost=numbers,
            description=text,
        )
        file[name] = draw(merged(known, extras))
    return file


FILES = {
    "attacks.json": attacks_files,
    "skills.json": skills_files,
    "config.json": config_files,
    "mutations.json": mutations_files(),
}
