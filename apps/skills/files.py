"""skills.json, and the config.json that holds the skills among its other sections."""

from apps.documents.canonical import render_list, render_object
from apps.documents.checks.linking import dangling
from apps.documents.formats import Format, Pieces, listed_records, report_repeated_sections
from apps.documents.jsontext.source import Source
from apps.documents.kinds import KINDS, Kind
from apps.documents.limits import MAX_ITEMS
from apps.documents.problems import CONVERTED, DUPLICATE_KEY, TOO_LARGE
from apps.documents.records import new_uid
from apps.documents.shapes.base import Declarations
from apps.documents.shapes.scalars import fold
from apps.skills.config.fitting import lessons_from
from apps.skills.config.lookups import NAME_ONLY, has_config
from apps.skills.config.sections import holds_records
from apps.skills.config.types import schema_of
from apps.skills.models import RECORD_SECTIONS, SPLIT_SECTIONS
from contentdb.plugin import (
    MISSING_KEY,
    Content,
    Doc,
    Json,
    ListFormat,
    Record,
    quoted,
    render_value,
    uid_from,
)

_SKILL_KEYS = ("mechanics", "cooldown_ms")
_SECTIONS = ("skills", "effects", "projectiles", "loots", "characters", "game")


class ConfigFile(Format):
    name = "config.json"
    fixed_spelling = "game"
    defining_keys = _SKILL_KEYS

    def __init__(self, kind: Kind) -> None:
        self.kind = kind

    def resemblance(self, value: Json) -> int:
        if not isinstance(value, dict):
            return 0
        lists = {fold(key) for key, section in value.items() if isinstance(section, list)}
        if lists & {"skills", "projectiles", "characters"} and "name" not in value:
            return 10_000  # more than the keys of any other format can add up to
        return len({"skills", "projectiles", "loots", "characters", "game"} & value.keys())

    def recognises(self, value: Json) -> bool:
        """By its skills. Other games have files with a section of that name too."""
        sections = {fold(key): v for key, v in value.items()} if isinstance(value, dict) else {}
        if sections.get("skills"):
            return super().recognises(sections["skills"])
        known = sections.keys() & {*_SECTIONS}
        return len(known) >= 3 or ("skills" in known and known == sections.keys())

    @property
    def slugs(self) -> list[str]:
        return [*dict.fromkeys(["skills", *RECORD_SECTIONS]), *SPLIT_SECTIONS, "sections"]

    def split(self, source: Source, content: Content) -> Pieces:
        if not isinstance(source.value, dict) or "skills" not in map(fold, source.value):
            source.report(MISSING_KEY, 'lacks the section "skills", which the game requires.')
            return Pieces()
        if len(source.value) > MAX_ITEMS:
            source.report(TOO_LARGE, f"has more than {MAX_ITEMS} sections.")
            return Pieces()
        report_repeated_sections(source)
        pieces = Pieces(
            {slug: [] for slug in self.slugs}, {"sections": []}, wrappers={"sections": "value"}
        )
        for written, value in source.value.items():
            name = fold(written) if fold(written) in RECORD_SECTIONS else written
            if name in pieces.settings["sections"]:
                source.report(DUPLICATE_KEY, f"has the section {name} twice. Keep one.", (written,))
            elif name != written:
                source.report(CONVERTED, f"has {quoted(written)}, read as {name}.", (written,))
            pieces.settings["sections"].append(name)
            if name in RECORD_SECTIONS:
                pieces.records[name] = listed_records(source, (written,), KINDS[name])
            elif holds_records(name, value):
                pieces.records[name] = listed_records(source, (written,), KINDS[name])
                pieces.records["sections"].append(((written,), {"name": name}))
            else:
                pieces.records["sections"].append(((written,), {"name": name, "value": value}))
        pieces.ordered = source.value.keys() & SPLIT_SECTIONS
        return pieces

    def learn(self, content: Content) -> list[tuple[Record, str]]:
        return lessons_from(content)

    def is_used(self, content: Content) -> bool:
        return has_config(content)

    def render(self, content: Content) -> str:
        listed = self.settings(content).get("sections", [])
        texts = {}
        for slug in RECORD_SECTIONS:
            records = [r for r in content.of(slug).values() if NAME_ONLY not in r.doc]
            if records or slug in listed or slug == "skills":
                texts[slug] = render_list(records, "game", "  ")
        sections = {record.name: record.doc for record in content.of("sections").values()}
        for name in sorted({*sections, *filter(content.of, SPLIT_SECTIONS)}):
            if "value" in sections.get(name, ()):
                texts[name] = render_value(sections[name]["value"], "  ")
            else:
                texts[name] = render_list(content.of(name).values(), "game", "  ")
        order = dict.fromkeys([*listed, *texts])
        return render_object((name, texts[name]) for name in order if name in texts)

    def schema(self, declared: Declarations) -> dict[str, Json]:
        items = {s: KINDS[s].shape.schema(declared) for s in [*RECORD_SECTIONS, *SPLIT_SECTIONS]}
        sections = {s: item and {"type": "array", "items": item} for s, item in items.items()}
        sections["game"] = schema_of("game", declared).served
        required = [name for name, schema in sections.items() if schema]
        return {"type": "object", "properties": sections, "required": required}


class SkillsFile(ListFormat):
    name = "skills.json"
    defining_keys = _SKILL_KEYS

    def __init__(self, kind: Kind) -> None:
        self.kind = kind

    def is_used(self, content: Content) -> bool:
        return super().is_used(content) or has_config(content)

    def implied_records(self, content: Content) -> list[Record]:
        """Without a config.json to define them, effects and projectiles are only names."""
        if has_config(content):
            return []
        missing = {
            (ref.kind, str(ref)): None
            for r, (_, _, ref, *_) in dangling(content)
            if r.kind is self.kind and ref.kind in ("effects", "projectiles")
        }
        records = []
        for slug, name in missing:
            uid = new_uid() if content.get(slug, uid_from(slug + name)) else uid_from(slug + name)
            records.append(Record(KINDS[slug], Doc({"name": name, NAME_ONLY: True}, uid)))
        return records
