from collections.abc import Iterable, Sequence

from django.contrib import admin
from django.http import QueryDict
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils.html import format_html

from apps.content.views.base import action, page
from apps.content.views.kind_admin import USED_BY
from apps.documents.diff.schemas import schema_changes
from apps.documents.values import public
from apps.skills import models
from apps.skills.config.fitting import other_version
from apps.skills.config.fitting_pages import fit, show_fit
from apps.skills.config.lookups import (
    NAME_ONLY,
    has_config,
    section_of,
    slots_of,
    targets,
    values_in,
)
from apps.skills.config.own_schemas import OURS
from apps.skills.config.sections import is_split
from apps.skills.config.shipped_schemas import SHIPPED
from apps.skills.config.types import completed, schema_of
from apps.skills.damage import damage_of
from apps.skills.pictures.cards import character_card, summary, zone_chart
from apps.skills.pictures.diagram import skill_diagram
from apps.skills.pictures.wording import effect_in_words, loot_in_words, projectile_in_words
from contentdb.plugin import (
    ABSENT,
    Arrangement,
    Content,
    Doc,
    Facet,
    Json,
    ListColumn,
    Record,
    RecordAdmin,
    with_value,
)

_DEFINED = Facet("definition", lambda record: ["name only" if NAME_ONLY in record.doc else "given"])


def _mechanics(record: Record) -> list[str]:
    return [name for mechanic in record.doc["mechanics"] for name in mechanic]


def _stat(label: str, key: str) -> ListColumn:
    return ListColumn(label, lambda record, _: record.doc.get(key, ""))


def _names(records: Iterable[Record]) -> str:
    return ", ".join(record.name for record in records)


@admin.register(models.Skill)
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
    arrangements = {"skill": Arrangement(order=["name", "cooldown_ms", "execution_duration_ms"])}

    def picture(self, record: Record, content: Content) -> str:
        return skill_diagram(record.doc)


class DescribedAdmin(RecordAdmin):
    """Of a kind whose keys come from a schema."""

    def suggestion(self, content: Content, query: QueryDict) -> Json:
        schema = other_version(self.kind.slug, content)
        return Doc(completed(schema, {})) if schema else ABSENT

    def proposal(self, record: Record, content: Content, query: QueryDict) -> Json:
        if "complete" not in query:
            return record.doc
        doc = Doc(public(record.doc), record.uid)
        section, others = section_of(self.kind.slug, doc), content.without([record])
        for at, value in values_in(self.kind.slug, doc):
            schema = other_version(section, others) or schema_of(section, content.declared)
            doc = with_value(doc, at, completed(schema, value))
        return doc


class DefinitionAdmin(DescribedAdmin):
    facets = [_DEFINED]

    def suggestion(self, content: Content, query: QueryDict) -> Json:
        """A game that has only a skills.json defines its effects and projectiles elsewhere."""
        return super().suggestion(content, query) if has_config(content) else Doc({NAME_ONLY: True})

    def picture(self, record: Record, content: Content) -> str:
        """Only for a bare name. A subclass draws those that have a definition."""
        html = '<p>This is only a name. <a href="{}?complete">Give it a definition</a></p>'
        address = self.address("change", record.uid)
        return format_html(html, address) if NAME_ONLY in record.doc else ""


@admin.register(models.Effect)
class EffectAdmin(DefinitionAdmin):
    icon = "flare"
    about = "What skills, projectiles, loots and the zone give to a player."
    stylesheet = "skills/pictures.css"
    columns = [ListColumn("what it does", lambda record, _: effect_in_words(record.doc)), USED_BY]

    def picture(self, record: Record, content: Content) -> str:
        return super().picture(record, content) or summary(effect_in_words(record.doc), content)


@admin.register(models.Projectile)
class ProjectileAdmin(DefinitionAdmin):
    icon = "target"
    about = "What skills shoot."
    columns = [_stat("base damage", "base_damage"), _stat("speed", "base_speed"), USED_BY]

    def picture(self, record: Record, content: Content) -> str:
        words, effects = projectile_in_words(record.doc), record.doc.get("on_hit_effects")
        return super().picture(record, content) or summary(words, content, effects)


@admin.register(models.Character)
class CharacterAdmin(DescribedAdmin):
    icon = "person"
    about = "Whom a player can be, with a skill in each slot."
    columns = [
        _stat("health", "base_health"),
        _stat("speed", "base_speed"),
        ListColumn("skills", lambda r, content: _names(slots_of(content, r.doc).values())),
    ]

    def picture(self, record: Record, content: Content) -> str:
        return character_card(record, content)


@admin.register(models.Loot)
class LootAdmin(DescribedAdmin):
    icon = "redeem"
    about = "What drops on the map for players to pick up."
    columns = [
        ListColumn("effects", lambda r, content: _names(targets(content, r.doc.get("effects")))),
        ListColumn("pickup", lambda record, _: loot_in_words(record.doc)),
    ]

    def picture(self, record: Record, content: Content) -> str:
        return summary(loot_in_words(record.doc), content, record.doc.get("effects"))


def _holds(section: Record, content: Content) -> str:
    if is_split(section.doc):
        return f"the list of {section.name}, each of which has a page of its own"
    return "the map, the safe zone and where players start" if section.name == "game" else "JSON"


@admin.register(models.Section)
class SectionAdmin(DescribedAdmin):
    icon = "tune"
    about = "The game’s settings, and the other sections of config.json."
    columns = [ListColumn("holds", _holds)]

    @property
    def plural(self) -> str:
        return "game settings"

    def picture(self, record: Record, content: Content) -> str:
        if is_split(record.doc):
            return summary(f"config.json has {_holds(record, content)}", content)
        return zone_chart(record.doc.get("value"), content) if record.name == "game" else ""

    def suggestion(self, content: Content, query: QueryDict) -> Json:
        if content.named("sections", "game"):
            return ABSENT
        return Doc({"name": "game", "value": completed(schema_of("game", content.declared), {})})


@admin.register(models.ConfigSchema)
class ConfigSchemaAdmin(RecordAdmin):
    icon, section = "schema", "Game setup"
    about = "For another version of the engine: your own keys for a section of config.json."
    overview_title = "Start from ours"

    def picture(self, record: Record, content: Content) -> str:
        lines = schema_changes(SHIPPED[record.name], record.doc["schema"])
        return render_to_string("skills/differences.html", {"lines": lines})

    def overview(self, content: Content, query: QueryDict) -> str:
        own = {section: content.named(self.kind.slug, section) for section in SHIPPED}
        return render_to_string("skills/schemas.html", {"sections": own.items()})

    def suggestion(self, content: Content, query: QueryDict) -> Json:
        ours = OURS.get(query.get("section", ""))
        return ours.doc if ours else ABSENT

    def warning_on_deleting(self, records: Sequence[Record]) -> str:
        return "Our schema applies again, and the keys that yours renamed get our names back."

    def get_urls(self) -> list[URLPattern]:
        may, name = self.kind.permission, "skills_configschema"
        return [
            path("fitting/", page(may("view"))(show_fit), name=f"{name}_preview"),
            path("fit/", action(may("change"))(fit), name=f"{name}_fit"),
            *super().get_urls(),
        ]


@admin.register(models.CustomMechanic)
class CustomMechanicAdmin(RecordAdmin):
    icon, section = "extension", "Game setup"
    about = "Mechanics of your own. A skill can use one as it uses Hit."
    columns = [
        ListColumn("fields", lambda r, _: ", ".join(field["key"] for field in r.doc["fields"])),
        ListColumn("help", lambda record, _: record.doc.get("help", "")),
        USED_BY,
    ]
