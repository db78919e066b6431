"""skills.json, and the config.json that holds the skills among its other sections."""

from apps.skills.carried import NAME_ONLY
from apps.skills.models import RECORD_SECTIONS
from contentdb.plugin import (
    CONVERTED,
    DUPLICATE_KEY,
    KINDS,
    MAX_ITEMS,
    MISSING_KEY,
    TOO_LARGE,
    Content,
    Declarations,
    Doc,
    Format,
    Json,
    Kind,
    ListFormat,
    Pieces,
    Record,
    Source,
    dangling,
    fold,
    listed_records,
    new_uid,
    quoted,
    render_list,
    render_object,
    render_value,
    report_repeated_sections,
    uid_from,
)


class ConfigFile(Format):
    name = "config.json"
    fixed_spelling = "game"

    def __init__(self, kind: Kind) -> None:
        self.kind = kind

    def resemblance(self, value: Json) -> int:
        if not isinstance(value, dict):
            return 0
        lists = {fold(key) for key, section in value.items() if isinstance(section, list)}
        if lists & {"skills", "projectiles", "characters"} and "name" not in value:
            return 10_000  # more than the keys of any other format can add up to
        return len({"skills", "projectiles", "loots", "characters", "game"} & value.keys())

    def split(self, source: Source) -> Pieces:
        if not isinstance(source.value, dict) or "skills" not in map(fold, source.value):
            source.report(MISSING_KEY, 'lacks the section "skills", which the game requires.')
            return Pieces()
        if len(source.value) > MAX_ITEMS:
            source.report(TOO_LARGE, f"has more than {MAX_ITEMS} sections.")
            return Pieces()
        report_repeated_sections(source)
        pieces = Pieces({slug: [] for slug in (*RECORD_SECTIONS, "sections")}, {"sections": []})
        for written, value in source.value.items():
            name = fold(written) if fold(written) in RECORD_SECTIONS else written
            if name in pieces.settings["sections"]:
                source.report(DUPLICATE_KEY, f"has the section {name} twice. Keep one.", (written,))
            elif name != written:
                source.report(CONVERTED, f"has {quoted(written)}, read as {name}.", (written,))
            pieces.settings["sections"].append(name)
            if name in RECORD_SECTIONS:
                pieces.records[name] = listed_records(source, (written,), KINDS[name])
            else:
                pieces.records["sections"].append(((written,), {"name": name, "value": value}))
        return pieces

    def is_used(self, content: Content) -> bool:
        return bool(self.settings(content) or content.of("sections"))

    def render(self, content: Content) -> str:
        listed = self.settings(content).get("sections", [])
        texts = {}
        for slug in RECORD_SECTIONS:
            records = [r for r in content.of(slug).values() if NAME_ONLY not in r.doc]
            if records or slug in listed or slug == "skills":
                texts[slug] = render_list(records, "game", "  ")
        for record in sorted(content.of("sections").values(), key=lambda record: record.name):
            texts[record.name] = render_value(record.doc["value"], "  ")
        order = dict.fromkeys([*listed, *texts])
        return render_object((name, texts[name]) for name in order if name in texts)

    def schema(self, declared: Declarations) -> dict[str, Json]:
        lists = {
            s: {"type": "array", "items": KINDS[s].shape.schema(declared)} for s in RECORD_SECTIONS
        }
        return {"type": "object", "properties": lists, "required": ["skills"]}


class SkillsFile(ListFormat):
    name = "skills.json"

    def __init__(self, kind: Kind, config: ConfigFile) -> None:
        self.kind = kind
        self._config = config

    def is_used(self, content: Content) -> bool:
        return super().is_used(content) or self._config.is_used(content)

    def implied_records(self, content: Content) -> list[Record]:
        """Without a config.json to define them, effects and projectiles are only names."""
        if self._config.is_used(content):
            return []
        missing = {
            (ref.kind, str(ref)): None
            for r, _, ref in dangling(content)
            if r.kind is self.kind and ref.kind in ("effects", "projectiles")
        }
        records = []
        for slug, name in missing:
            uid = new_uid() if content.get(slug, uid_from(slug + name)) else uid_from(slug + name)
            records.append(Record(KINDS[slug], Doc({"name": name, NAME_ONLY: True}, uid)))
        return records
