from django.contrib import admin

from apps.skills.carried import NAME_ONLY
from apps.skills.damage import damage_of
from apps.skills.models import CustomMechanic, Effect, Projectile, Section, Skill
from apps.skills.pictures import summary, zone_chart
from apps.skills.preview import skill_diagram
from apps.skills.wording import effect_in_words, projectile_in_words
from contentdb.plugin import USED_BY, Content, Facet, Layout, ListColumn, Record, RecordAdmin

_DEFINED = Facet("definition", lambda record: ["name only" if NAME_ONLY in record.doc else "given"])


def _mechanics(record: Record) -> list[str]:
    return [name for mechanic in record.doc["mechanics"] for name in mechanic]


@admin.register(Skill)
class SkillAdmin(RecordAdmin):
    icon = "bolt"
    stylesheet = "skills/diagram.css"
    columns = [
        ListColumn("mechanics", lambda record, _: ", ".join(_mechanics(record))),
        ListColumn("damage", lambda record, content: damage_of(record, content) or ""),
        ListColumn("cooldown (ms)", lambda record, _: record.doc["cooldown_ms"]),
        ListColumn("execution (ms)", lambda record, _: record.doc["execution_duration_ms"]),
    ]
    facets = [
        Facet("mechanic", _mechanics),
        Facet("use", lambda record: ["passive" if record.doc["is_passive"] else "active"]),
    ]
    layouts = {"skill": Layout(order=["name", "cooldown_ms", "execution_duration_ms"])}

    def picture(self, record: Record, content: Content) -> str:
        return skill_diagram(record.doc)


@admin.register(Effect)
class EffectAdmin(RecordAdmin):
    icon = "flare"
    about = "What skills, projectiles and loot give. Each definition is kept as JSON."
    stylesheet = "skills/pictures.css"
    columns = [ListColumn("what it does", lambda record, _: effect_in_words(record.doc)), USED_BY]
    facets = [_DEFINED]

    def picture(self, record: Record, content: Content) -> str:
        return summary(effect_in_words(record.doc), content)


@admin.register(Projectile)
class ProjectileAdmin(RecordAdmin):
    icon = "target"
    about = "What skills shoot. Each definition is kept as JSON."
    columns = [
        ListColumn("base damage", lambda record, _: record.doc.get("base_damage", "")),
        USED_BY,
    ]
    facets = [_DEFINED]

    def picture(self, record: Record, content: Content) -> str:
        return summary(projectile_in_words(record.doc), content, record.doc.get("on_hit_effects"))


@admin.register(Section)
class SectionAdmin(RecordAdmin):
    icon = "data_object"
    about = "The other sections of config.json, such as characters and loot, kept as JSON."

    def picture(self, record: Record, content: Content) -> str:
        return zone_chart(record.doc["value"], content) if record.name == "game" else ""


@admin.register(CustomMechanic)
class CustomMechanicAdmin(RecordAdmin):
    icon, section = "extension", "Game setup"
    about = "Mechanics of your own. A skill can use one as it uses Hit."
    columns = [
        ListColumn("fields", lambda r, _: ", ".join(field["key"] for field in r.doc["fields"])),
        ListColumn("help", lambda record, _: record.doc.get("help", "")),
    ]
