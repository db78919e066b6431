"""The shapes of the five mechanics, and of those that a team declares."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import Unpack

from apps.content.mapping.declared_fields import check_field, declared_key, field_bindings
from apps.content.mapping.declaring_kind import DeclaringKind
from apps.content.mapping.tables import Binding
from apps.documents.checks.declarations import KeyChange, KeyChanges
from apps.documents.problems import DUPLICATE_KEY
from apps.documents.schemas.references import noting
from apps.documents.shapes.base import Declarations, Key, Reading
from apps.documents.shapes.objects import Object, RawObject, Variant
from apps.documents.shapes.scalars import fold
from apps.skills import models
from apps.skills.config.lookups import repeats
from contentdb.plugin import (
    DUPLICATE_NAME,
    Absent,
    Children,
    Column,
    Content,
    Doc,
    Finding,
    Group,
    ListOptions,
    Path,
    Record,
    Table,
    Values,
    rows,
)

FILLED = Absent.FILLED_WITH_WARNING
_MULTISHOT_KEYS = {"multishot_count": "count", "multishot_cone_angle": "cone_angle"}


def _mechanic(name: str, help_text: str, bindings: Sequence[Binding]) -> Group:
    return Group(name, bindings, present=("type", name), declarable=True, help=help_text)


def _effects(name: str, role: str, **options: Unpack[ListOptions]) -> Values:
    options |= {"where": {"role": role}, "absent": FILLED}
    return Values(name, models.EffectUse, "effect", **options)


def _upgrade_shoot(raw: RawObject, at: Path, reading: Reading) -> RawObject:
    """The format document's example has one `Shoot` for what the game splits in two."""
    ((written, settings),) = raw.items()
    if fold(written) != "shoot" or written in reading.declared.of("mechanic"):
        return raw
    keys = list(settings) if isinstance(settings, dict) else []
    renames = {key: _MULTISHOT_KEYS[fold(key)] for key in keys if fold(key) in _MULTISHOT_KEYS}
    name = "MultiShoot" if renames else "SimpleShoot"
    reading.move(at, (written,), (name,))
    reading.convert((*at, name), f"is written as {written}, which was read as {name}.")
    settings = copy(settings)
    for old, new in renames.items():
        value = settings.pop(old)
        if settings.setdefault(new, value) != value:
            reading.report(DUPLICATE_KEY, (*at, name, old), f"has both {old} and {new}. Keep one.")
        reading.move((*at, name), (old,), (new,))
    return {name: settings}


MECHANIC = Table(
    models.Mechanic,
    [
        _mechanic(
            "GiveEffect",
            "Gives the player effects.",
            [
                _effects(
                    "effects_to_give",
                    "give",
                    may_be_empty=False,
                    label="effects",
                    help="Given to the player who uses the skill.",
                    document_spelling="effects",
                )
            ],
        ),
        _mechanic(
            "Hit",
            "Hits everything in a cone.",
            [
                Column("damage"),
                Column("range"),
                Column("cone_angle"),
                _effects(
                    "on_hit_effects", "on_hit", label="effects on hit", help="Given to each target."
                ),
            ],
        ),
        _mechanic("SimpleShoot", "Fires one projectile.", [Column("projectile")]),
        _mechanic(
            "MultiShoot",
            "Fires a fan of projectiles.",
            [Column("projectile"), Column("count"), Column("cone_angle")],
        ),
        _mechanic(
            "MoveToTarget",
            "Moves the player to the point aimed at.",
            [
                Column("duration_ms"),
                Column("max_range"),
                Values(
                    "on_arrival_skills",
                    models.ArrivalSlot,
                    "key",
                    absent=FILLED,
                    label="slots used on arrival",
                    help="The character's slot keys, such as 3, not the names of skills.",
                ),
                _effects(
                    "effects_to_remove_on_arrival",
                    "remove",
                    label="effects removed on arrival",
                    help="Taken off the player when the move ends.",
                ),
            ],
        ),
    ],
    shape_class=Variant,
    declarable=True,
    upgrade=_upgrade_shoot,
)

CUSTOM_MECHANIC = Table(
    models.CustomMechanic,
    [
        Column("name", help="Exactly as the game reads it, such as Dash."),
        Column("help", absent=Absent.LEFT_OUT, default=""),
        Children(
            "fields",
            Table(
                models.MechanicField,
                field_bindings(models.MechanicChoice),
                noun="field",
                name_key="key",
            ),
            absent=Absent.FILLED,
            help="The mechanic's settings.",
        ),
    ],
    name_key="name",
)


class CustomMechanics(DeclaringKind):
    def check(self, doc: Doc, *, malformed: bool) -> Iterator[Finding]:
        if malformed:
            return
        if MECHANIC.shape.knows(doc["name"]):
            yield Finding(DUPLICATE_NAME, ("name",), "is a mechanic already. Choose another name.")
        for index, _ in repeats(fold(field["key"]) for field in doc["fields"]):
            yield Finding(DUPLICATE_KEY, ("fields", index, "key"), "is declared twice. Keep one.")
        for index, field in rows(doc, "fields"):
            yield from check_field(field, ("fields", index))

    def fields(self, doc: Doc) -> dict[str, tuple[Path, Doc]]:
        return {field.uid: (("fields", index), field) for index, field in rows(doc, "fields")}

    def holders(self, doc: Doc, record: Record) -> list[Path]:
        mechanics = rows(record.doc, "mechanics") if record.kind.slug == "skills" else []
        return [("mechanics", index, doc["name"]) for index, m in mechanics if doc["name"] in m]

    def users(self, record: Record, content: Content) -> list[Record]:
        return [skill for skill in content.of("skills").values() if self.holders(record.doc, skill)]

    def key_moves(
        self, old: Record, new: Record | None, among: Content
    ) -> Iterator[tuple[Record, Path, KeyChanges]]:
        """A mechanic's name is a key too."""
        if new is None:
            return
        yield from super().key_moves(old, new, among)
        for skill in among.of("skills").values() if new.name != old.name else ():
            for path in self.holders(old.doc, skill):
                yield skill, path[:-1], {old.name: KeyChange(new.name)}

    def declare(self, doc: Doc) -> Declarations:
        name = doc["name"]
        shape = Object(name, [declared_key(field) for field in doc["fields"]])
        key = Key(name, shape, name, doc.get("help", ""), Absent.LEFT_OUT)
        return noting(self.references_of(doc), Declarations({MECHANIC.shape.noun: {name: key}}))
