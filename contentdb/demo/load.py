"""Turnip Uprising, the sample game, with a draft that waits for the visitor's review."""

from collections.abc import Sequence
from importlib.resources import files

from django.contrib.auth.models import User
from django.db import transaction

from apps.accounts.roles import Role
from apps.accounts.users import add_user
from apps.adopted.inference.plan import Adoption
from apps.assets.files import AssetFile, asset_files
from apps.content.actions import editing, save_record
from apps.documents.files.uploads import Upload
from apps.documents.records import Record
from apps.documents.values import Json, Path, with_value
from apps.formulas.kinds import FIGURES, RULES
from apps.review.actions.comments import add_comment
from apps.review.actions.drafts import open_draft, submit_draft
from apps.review.actions.import_files import import_files
from apps.review.actions.publish import publish_draft
from apps.review.actions.verdicts import approve_draft
from apps.review.approvals import standing_of
from apps.review.models import Draft
from apps.review.proposals import proposal_of

_RULE = {
    "name": "Affordable stalls",
    "kind": "market-stalls",
    "must": "sum(stock.price) * markup <= 100",
    "message": "A full purse of 100 must buy out the stall.",
    "severity": "warning",
}
_FIGURES = [
    {"name": "price of all", "kind": "market-stalls", "formula": "sum(stock.price) * markup"},
    {"name": "biomass per size", "kind": "mutations", "formula": "biomass_cost / size"},
]
_FIRST_ACTION: Path = ("basicAttack", "actions", 0)
_BALANCE_PASS: list[tuple[str, str, Path, Json]] = [
    ("weapons", "Pea Shooter", (*_FIRST_ACTION, "damage"), 3),
    ("weapons", "Pea Shooter", ("basicAttack", "cost"), ["YELLOW", "RED"]),
    ("weapons", "Watering Can", ("basicAttack", "actions", 1, "skippable"), False),
    ("skills", "nettle_slap", ("mechanics", 0, "Hit", "cone_angle"), 150),
    ("skills", "nettle_slap", ("cooldown_ms",), 1500),
    ("mutations", "leaves.flytrap", ("biomass_cost",), 40.0),
    ("market-stalls", "greenhouse", ("stock", 0, "price"), 60),  # which breaks the rule
    ("strings", "market.greenhouse", ("de",), "Das Gewächshaus"),
]


def demo_files() -> list[Upload]:
    names = ("attacks.json", "config.json", "mutations.json")
    return [Upload(name, (files("contentdb.demo") / name).read_bytes()) for name in names]


def own_files(paths: Sequence[str] = ("market/stalls.json", "seasons.json")) -> list[Upload]:
    """Those of no built-in format, which the game adopts."""
    folder = files("contentdb.demo") / "own"
    return [Upload(path, folder.joinpath(path).read_bytes(), path) for path in paths]


def demo_icons() -> list[AssetFile]:
    """Each has the name of the record that it shows."""
    folders = (files("contentdb.demo") / "icons").iterdir()
    icons = {f"icons/{each.name}/{icon.name}": icon for each in folders for icon in each.iterdir()}
    return asset_files((path, icons[path].read_bytes()) for path in sorted(icons))


@transaction.atomic
def load_demo() -> None:
    """Does nothing to a database that has content already."""
    if Draft.objects.exists():
        return
    designer = add_user("demo-designer", Role.EDITOR)
    first = open_draft(actor=designer, title="Turnip Uprising, the sample game")
    uploads = [*demo_files(), *own_files(), *own_files(["lang/en.json", "lang/de.json"])]
    import_files(
        actor=designer, uploads=uploads, assets=demo_icons(), draft_id=first.pk, adopt=Adoption()
    )
    for kind, raw in (RULES, _RULE), *((FIGURES, figure) for figure in _FIGURES):
        save_record(workspace_id=first.pk, actor=designer, kind=kind, raw=raw, seen=None)
    first = submit_draft(draft_id=first.pk, actor=designer)
    while standing_of(first).obstacle:
        reviewer = add_user(f"demo-reviewer-{first.verdicts.count() + 1}", Role.REVIEWER)
        approve_draft(draft_id=first.pk, actor=reviewer, digest=proposal_of(first).digest)
    publish_draft(draft_id=first.pk, actor=designer)
    _propose_balance_pass(designer)


def _propose_balance_pass(designer: User) -> None:
    description = "Nobody picks the Pea Shooter or the Flytrap, and the slap misses too often."
    draft = open_draft(actor=designer, title="Spring balance pass", description=description)
    with editing(draft.pk, designer) as writer:
        content = writer.content
        for kind, name, path, value in _BALANCE_PASS:
            record = content.named(kind, name)
            assert record
            doc = with_value(record.doc, path, value)
            content = content.with_records([Record(record.kind, doc)])
        writer.store(content)
    submit_draft(draft_id=draft.pk, actor=designer)
    add_comment(draft_id=draft.pk, actor=designer, text="Is one more coin enough for that damage?")
