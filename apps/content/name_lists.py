"""Lists of the names that a game uses and does not define, such as those of its base game."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from apps.content.mapping.columns import Column, JsonColumn
from apps.content.mapping.kinds import StoredKind
from apps.content.mapping.tables import Table
from apps.content.models import NameList
from apps.documents.checks.names import unknown_names
from apps.documents.lessons import Learns, Lesson
from apps.documents.limits import MAX_RECORDS
from apps.documents.phrases import printable, quoted
from apps.documents.problems import UNKNOWN_NAME, Problem
from apps.documents.records import Content, Record, uid_from
from apps.documents.shapes.base import Absent, Declarations, OutsideNames
from apps.documents.shapes.containers import ListOf
from apps.documents.shapes.scalars import Text
from apps.documents.values import Doc, fingerprint

_NAMES = ListOf(Text(), most=MAX_RECORDS)
_TABLE = Table(
    NameList,
    [
        Column("name"),
        Column("complete", absent=Absent.LEFT_OUT),
        JsonColumn("names", shape=_NAMES, absent=Absent.LEFT_OUT),
    ],
    noun="name list",
    name_key="name",
)


class NameLists(StoredKind, Learns):
    declares = True
    ordered = False
    answers_for = (UNKNOWN_NAME,)

    def plural_label(self, declared: Declarations) -> str:
        return "names from outside"

    def declare(self, doc: Doc) -> Declarations:
        names = OutsideNames(frozenset(doc.get("names", ())), doc.get("complete", False))
        return Declarations(names={doc["name"]: names})

    def users(self, record: Record, content: Content) -> Iterator[Record]:
        return (each for each in content.declaring if record.name in each.declared.lists_used)

    def lessons(self, content: Content, problems: Sequence[Problem]) -> list[Lesson]:
        places = {(problem.kind, problem.uid, problem.path) for problem in problems}
        records = dict.fromkeys(content.get(p.kind or "", p.uid or "") for p in problems)
        names = {
            (mention.reference.outside, str(mention.ref)): None
            for record, mention, code in unknown_names(content, filter(None, records))
            if code == UNKNOWN_NAME and (record.kind.slug, record.uid, mention.path) in places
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
    doc = known.doc if known else Doc({"name": title}, uid_from(f"names {title}"))
    whole = sorted({*doc.get("names", ()), *names})
    return Record(NAME_LISTS, Doc(doc | ({"names": whole} if whole else {}), doc.uid))
