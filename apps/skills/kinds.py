"""Skills and what surrounds them. The keys stand in the order in which they are written."""

from collections.abc import Iterator, Sequence

from apps.documents.relations import Found
from apps.skills.config.own_schemas import CONFIG_SCHEMAS
from apps.skills.config.records import Definitions, Loots, SplitRecords
from apps.skills.config.sections import SECTION, Sections
from apps.skills.files import ConfigFile, SkillsFile
from apps.skills.mechanics import CUSTOM_MECHANIC, FILLED, MECHANIC, CustomMechanics
from apps.skills.models import Character, Effect, Loot, Projectile, Skill
from apps.skills.rules.loading import check_config, check_config_edits, check_skill
from contentdb.plugin import (
    Children,
    Column,
    Content,
    Doc,
    Finding,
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


class Skills(StoredKind):
    def check(self, doc: Doc, *, malformed: bool) -> Iterator[Finding]:
        return check_skill(doc)

    def check_together(self, content: Content) -> Found:
        return check_config(content)

    def check_edits(self, edited: Sequence[Record], old: Content, new: Content) -> Found:
        return check_config_edits(edited, old, new)


SKILLS = register_kind(Skills(SKILL))
register_kind(Definitions(Effect))
register_kind(Definitions(Projectile))
register_kind(SplitRecords(Character))
register_kind(Loots(Loot))
register_kind(Sections(SECTION))
register_kind(CONFIG_SCHEMAS)
register_kind(CustomMechanics(CUSTOM_MECHANIC))

register_format(SkillsFile(SKILLS))
register_format(ConfigFile(SKILLS))
