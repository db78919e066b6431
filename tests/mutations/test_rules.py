import pytest

from apps.mutations.pictures import mutation_summary, mutation_tree
from tests.making import codes, content, effect, exported, mutation, problems, strictly


def one(*effects, **changes):
    return {"gills": mutation(*effects, **changes)}


def chain(first_excludes=(), last_excludes=()):
    return {
        "roots": mutation(exclude=list(first_excludes)),
        "stem": mutation(needs=["roots"]),
        "bloom": mutation(needs=["stem"], exclude=list(last_excludes)),
    }


DIAMOND = chain() | {"leaf": mutation(needs=["roots"]), "top": mutation(needs=["leaf", "stem"])}
CASES = [
    ("one-effect", one(effect(block=0.1)), one(effect(heal=..., block=0.1))),
    ("one-effect", one(effect(heal=...)), one(effect(heal=..., attack=True))),
    ("one-effect", one(effect(heal=..., stats={})), one(effect(heal=..., stats={"a": 1}))),
    ("out-of-range", one(effect(chance=1.1)), one(effect(chance=1))),
    ("out-of-range", one(effect(heal=-0.1)), one(effect(heal=0))),
    ("out-of-range", one(required={"size": -1}), one(size=-1, biomass_cost=-1)),
    ("out-of-range", {"a..b": mutation()}, {"a.b": mutation()}),
    ("out-of-range", one(exclude=[""]), one(exclude=["gills"])),
    ("unknown-reference", one(needs=["fins"]), one(needs=["fins"]) | {"fins": mutation()}),
    ("requirement-cycle", chain() | {"roots": mutation(needs=["bloom"])}, DIAMOND),
    ("requirement-cycle", one(needs=["gills"]), one()),
    ("unobtainable", chain(first_excludes=["bloom"]), chain(first_excludes=["roots"])),
    ("excludes-prerequisite", chain(last_excludes=["stem"]), chain(last_excludes=["bloom"])),
    ("pattern-matches-nothing", one(exclude=["Gills"]), one(exclude=["gills"])),
    (
        "pattern-matches-inside",
        one(exclude=["arms"]) | {"charms.luck": mutation()},
        one(exclude=["arms"]) | {"long.arms": mutation()},
    ),
    ("no-effect", one(effects=[]), one()),
    ("no-effect", one(effect(chance=0)), one(effect(chance=0.01))),
]


@pytest.mark.parametrize(("code", "broken", "near_miss"), CASES, ids=[case[0] for case in CASES])
def test_rule(code, broken, near_miss):
    assert codes(broken) == [code]
    assert codes(near_miss) == []


def test_a_cycle_is_shown():
    (problem,) = problems(chain() | {"roots": mutation(needs=["bloom"])})
    assert "roots → bloom → stem → roots" in problem.message


def test_a_chain_of_five_thousand_is_fine():
    file = {f"m{n}": mutation(needs=[f"m{n - 1}"] if n else []) for n in range(5000)}
    assert codes(file) == []


def test_the_older_shape_becomes_the_documented_one():
    older = mutation(required=..., required_level=2, required_mutations=[], effects={"attack": 1})
    newer = mutation(effect(heal=..., stats={"attack": 1.0}))
    newer["required"]["knowledge"] = 2.0
    assert codes({"a": older}) == ["converted"] * 3
    assert strictly(exported(content({"a": older}), "mutations.json")) == strictly({"a": newer})
    assert codes(one(required_level=2)) == ["duplicate-key"]


def test_a_decimal_comma_is_read_unless_it_could_part_thousands():
    assert exported(content(one(size="0,5")), "mutations.json")["gills"]["size"] == 0.5
    assert codes(one(size="1,500")) == ["wrong-type"]


def test_a_summary_counts_each_prerequisite_once():
    held = content(DIAMOND)
    summary = mutation_summary(held.named("mutations", "top"), held)
    assert "With its 3 prerequisites: size 4, biomass 8." in summary


def test_the_tree_shows_each_mutation_once_under_its_prerequisite():
    held = content({"a.y": mutation(needs=["a.x"]), "a.x": mutation(), "b": mutation()})
    tree = mutation_tree(held, "a")
    assert tree.index(">a.x<") < tree.index('aria-level="2"') < tree.index(">a.y<")
    assert tree.count("<li") == 2
