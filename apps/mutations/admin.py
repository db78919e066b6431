from django.contrib import admin
from django.http import QueryDict

from apps.mutations.graph import family
from apps.mutations.models import ID, Mutation
from apps.mutations.pictures import mutation_summary, mutation_tree
from apps.mutations.rules import mark_cycles
from contentdb.plugin import Arrangement, Content, Facet, ListColumn, Problem, Record, RecordAdmin

_OUTCOMES = ("stats", "extra_turn", "attack", "heal", "block")


def _outcomes(record: Record) -> list[str]:
    return [key.replace("_", " ") for e in record.doc["effects"] for key in _OUTCOMES if key in e]


@admin.register(Mutation)
class MutationAdmin(RecordAdmin):
    icon = "genetics"
    stylesheet = "mutations/tree.css"
    overview_title = "Tree"
    columns = [
        ListColumn("shown as", lambda record, _: record.doc["name"]),
        ListColumn("family", lambda record, _: family(record.name)),
        ListColumn("size", lambda record, _: record.doc["size"]),
        ListColumn("biomass", lambda record, _: record.doc["biomass_cost"]),
        ListColumn("needs", lambda record, _: ", ".join(record.doc["required"]["mutations"])),
    ]
    facets = [Facet("family", lambda record: [family(record.name)]), Facet("effect", _outcomes)]
    arrangements = {
        "mutation": Arrangement(order=[ID, "name", "size", "biomass_cost", "description"]),
        "requirements": Arrangement(order=["knowledge", "size"]),
        "mutation effect": Arrangement(one_of=_OUTCOMES),
    }

    def problems(self, content: Content) -> list[Problem]:
        """One mutation reports a cycle, and each of the others in it gets a mark."""
        own = super().problems(content)
        shown = {(problem.uid, problem.code) for problem in own}
        marks = ((r, f) for r, f in mark_cycles(content) if (r.uid, f.code) not in shown)
        return own + [record.problem(finding, content.declared) for record, finding in marks]

    def picture(self, record: Record, content: Content) -> str:
        return mutation_summary(record, content)

    def overview(self, content: Content, query: QueryDict) -> str:
        return mutation_tree(content, query.get("family", ""), query.get("q", "").strip())
