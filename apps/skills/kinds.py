"""Skills and what surrounds them. The keys stand in the order in which they are written."""

from collections.abc import Iterator, Sequence

from apps.documents.relations import Found
from apps.skills.config.lookups import NAME_ONLY
from apps.skills.config.own_schemas import CONFIG_SCHEMAS
from apps.skills.config.records import Definitions, KeyOrderTable, Loots, SplitRecords
from apps.skills.config.sections import Sections
from apps.skills.config.types import Described
from apps.skills.files import ConfigFile, SkillsFile
from apps.skills.mechanics import CUSTOM_MECHANIC, FILLED, MECHANIC, CustomMechanics
from apps.skills.models import (
    Character,
    Definition,
    Effect,
    Loot,
    Projectile,
    Section,
    Skill,
)
from apps.skills.rules.loading import check_config, check_config_edits, check_skill
from contentdb.plugin import (
    Absent,
    Children,
    Column,
    Content,
    Doc,
    Finding,
    Free,
    JsonColumn,
    Record,
    StoredKind,
    Table,
    register_format,
    register_kind,
)

SKILL = Table(
    Skill,
    [
        Column("name", help="Unique. Characters refer to the skill by it."),
        Column("cooldown_ms"),
        Column("is_passive", absent=FILLED, default=False),
        Children("mechanics", MECHANIC, absent=FILLED, help="What the skill does, in order."),
        Column("execution_duration_ms", absent=FILLED, default=0),
    ],
    name_key="name",
    declarable=True,
)

SECTION = Table(
    Section,
    [
        Column("name", help="The section's key in config.json."),
        JsonColumn("value", shape=Free(), label="", absent=Absent.LEFT_OUT),
    ],
    name_key="name",
)


def _definition(model: type[Definition]) -> Table:
    keys = [
        Column("name", help="Unique. Skills refer to it by this."),
        Column(NAME_ONLY, "name_only", absent=Absent.LEFT_OUT),
    ]
    return Table(model, keys, shape_class=Described, name_key="name", free_form=True)


def _split(model: type[Character | Loot]) -> Table:
    keys = [Column("name", help="Unique.")]
    return KeyOrderTable(model, keys, shape_class=Described, name_key="name", free_form=True)


class Skills(StoredKind):
    def check(self, doc: Doc, *, malformed: bool) -> Iterator[Finding]:
        return check_skill(doc)

    def check_together(self, content: Content) -> Found:
        return check_config(content)

    def check_edits(self, edited: Sequence[Record], old: Content, new: Content) -> Found:
        return check_config_edits(edited, old, new)


SKILLS = register_kind(Skills(SKILL))
register_kind(Definitions(_definition(Effect)))
register_kind(Definitions(_definition(Projectile)))
register_kind(SplitRecords(_split(Character)))
register_kind(Loots(_split(Loot)))
register_kind(Sections(SECTION))
register_kind(CONFIG_SCHEMAS)
register_kind(CustomMechanics(CUSTOM_MECHANIC))

CONFIG = ConfigFile(SKILLS)
register_format(SkillsFile(SKILLS, CONFIG))
register_format(CONFIG)
