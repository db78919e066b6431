"""mutations.json. The keys stand in the order in which they are written."""

from collections.abc import Iterator
from copy import copy

from apps.documents.relations import Found
from apps.documents.shapes.base import Declarations
from apps.documents.shapes.objects import key_schema
from apps.documents.shapes.scalars import TrueOrNumber
from apps.documents.values import public
from apps.mutations.models import ID, Mutation, MutationEffect, Pattern, Prerequisite, Stat
from apps.mutations.older_shapes import upgrade_mutation
from apps.mutations.rules import check_graph, check_mutation
from contentdb.plugin import (
    Absent,
    Children,
    Column,
    Content,
    Doc,
    Finding,
    Group,
    Json,
    JsonColumn,
    KeyedFormat,
    Pairs,
    StoredKind,
    Table,
    Values,
    register_format,
    register_kind,
)

OPTIONAL, FILLED = Absent.LEFT_OUT, Absent.FILLED

EFFECT = Table(
    MutationEffect,
    [
        Column("target", initial="self"),
        Column("activation", initial="always"),
        Column("chance", initial=1.0),
        Pairs(
            "stats", Stat, present="has_stats", help="Added to the target's stats. May be negative."
        ),
        JsonColumn("extra_turn", shape=TrueOrNumber(), absent=OPTIONAL),
        JsonColumn("attack", shape=TrueOrNumber(), absent=OPTIONAL),
        Column("heal", absent=OPTIONAL),
        Column("block", absent=OPTIONAL),
    ],
    declarable=True,
)

REQUIREMENTS = [
    Column("knowledge", "required_knowledge", absent=FILLED, default=0.0),
    Values(
        "mutations",
        Prerequisite,
        "required",
        absent=FILLED,
        help="The creature must have all of these.",
    ),
    Column("size", "required_size", absent=FILLED, default=0.0),
]

MUTATION = Table(
    Mutation,
    [
        Column(ID, "name"),
        Column("name", "title"),
        Group(
            "required",
            REQUIREMENTS,
            noun="requirements",
            absent=FILLED,
            default={},
            help="What it takes to pick this mutation.",
        ),
        Values(
            "exclude",
            Pattern,
            "text",
            absent=FILLED,
            label="excludes",
            help="Once it is held, no mutation whose id contains one of these can be picked.",
        ),
        Column("size"),
        Children("effects", EFFECT, help="What it does."),
        Column("biomass_cost"),
        Column("description"),
    ],
    name_key=ID,
    declarable=True,
    upgrade=upgrade_mutation,
)


class Mutations(StoredKind):
    def check(self, doc: Doc, *, malformed: bool) -> Iterator[Finding]:
        return check_mutation(doc)

    def check_together(self, content: Content) -> Found:
        return check_graph(content)

    def to_game(self, doc: Doc) -> dict[str, Json]:
        return {"id": None, **public(doc)} | {"id": doc[ID]}

    def from_request(
        self, body: dict[str, Json], name: str, current: Doc | None, declared: Declarations
    ) -> dict[str, Json]:
        raw = copy(body)
        if "id" in raw:
            raw[ID] = raw.pop("id")
        if current and "id" in current:  # an extra key, which the mutation's own id hides
            raw["id"] = current["id"]
        return super().from_request(raw, name, current, declared)

    def schema(self, declared: Declarations) -> dict[str, Json]:
        schema = super().schema(declared)
        properties = {"id": key_schema(self.shape.by_name[ID], declared), **schema["properties"]}
        return {**schema, "properties": properties}


MUTATIONS = register_kind(Mutations(MUTATION))


class MutationsFile(KeyedFormat):
    name = "mutations.json"
    defining_keys = ("biomass_cost",)
    kind = MUTATIONS


register_format(MutationsFile())
