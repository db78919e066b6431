"""Lists of the names that a game uses and does not define, such as those of its base game."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from apps.content.mapping.columns import Column, JsonColumn
from apps.content.mapping.kinds import StoredKind
from apps.content.mapping.reference_settings import with_setting_renamed
from apps.content.mapping.tables import Table
from apps.content.models import NameList
from apps.documents.checks.unknown_names import kind_to_add, unknown_names
from apps.documents.content import Content, Declaring
from apps.documents.lessons import Learns, Lesson
from apps.documents.limits import MAX_RECORDS
from apps.documents.phrases import printable, quoted
from apps.documents.problems import UNKNOWN_NAME, Problem
from apps.documents.records import Record, new_uid, uid_from
from apps.documents.relations import Composite
from apps.documents.shapes.base import Absent, Declarations, OutsideNames
from apps.documents.shapes.scalars import Text
from apps.documents.shapes.typed_lists import NameSet
from apps.documents.values import Doc, fingerprint

_NAMES = NameSet(Text(), most=MAX_RECORDS)
_HELP = "One on each line, as the game’s files write them. You can paste many at once."
_TABLE = Table(
    NameList,
    [
        Column("name"),
        Column("complete", absent=Absent.LEFT_OUT),
        JsonColumn("names", shape=_NAMES, absent=Absent.LEFT_OUT, default=[], help=_HELP),
    ],
    noun="name list",
    name_key="name",
)


class NameLists(StoredKind, Declaring, Composite, Learns):
    answers_for = (UNKNOWN_NAME,)

    def plural_label(self, declared: Declarations) -> str:
        return "names from outside"

    def declare(self, doc: Doc) -> Declarations:
        names = OutsideNames(frozenset(doc.get("names", ())), doc.get("complete", False))
        return Declarations(names={doc["name"]: names})

    def users(self, record: Record, content: Content) -> Iterator[Record]:
        return (each for each in content.declaring if record.name in each.declared.lists_used)

    def placed(self, record: Record, content: Content) -> Content:
        """The keys that use it follow a rename."""
        if (old := content.get(self.slug, record.uid)) and record.name not in ("", old.name):
            content = with_setting_renamed(content, "outside", old.name, record.name)
        return super().placed(record, content)

    def blank(self, doc: Doc, declared: Declarations) -> Doc:
        return Doc({"name": self.name(doc)}, doc.uid)

    def lessons(self, content: Content, problems: Sequence[Problem]) -> list[Lesson]:
        places = {(problem.kind, problem.uid, problem.path) for problem in problems}
        records = dict.fromkeys(content.get(p.kind or "", p.uid or "") for p in problems)
        names = {
            (mention.reference.outside, str(mention.ref)): None
            for record, mention, code in unknown_names(content, filter(None, records))
            if code == UNKNOWN_NAME and (record.kind.slug, record.uid, mention.path) in places
            if not kind_to_add(record, mention, content)
        }
        return [
            Lesson(
                self,
                fingerprint(ascii([title, name]))[:12],
                f"{quoted(name)} is now a known name among the {printable(title)}.",
                (title, name),
            )
            for title, name in names
            if not content.declared.outside(title).is_complete
        ]

    def taught(self, content: Content, lessons: Sequence[Lesson]) -> list[Record]:
        added = defaultdict(list)
        for title, name in (lesson.evidence for lesson in lessons):
            added[title].append(name)
        return [list_with(title, names, content) for title, names in added.items()]


NAME_LISTS = NameLists(_TABLE)


def list_with(title: str, names: Iterable[str], content: Content) -> Record:
    """The content's list of this title, or a new one, with these names too."""
    known = content.named(NAME_LISTS.slug, title)
    uid = uid_from(f"names {title}")
    is_taken = content.get(NAME_LISTS.slug, uid)  # by a list that has been renamed
    doc = known.doc if known else Doc({"name": title}, new_uid() if is_taken else uid)
    whole = sorted({*doc.get("names", ()), *names})
    return Record(NAME_LISTS, Doc(doc | ({"names": whole} if whole else {}), doc.uid))
