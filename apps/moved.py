"""Keeps the import paths of released versions working.

A program may import any name that a release defined. When one moves, add a line to MOVED.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

# From an old module to those that have its names now, or from "module:name" to its new name.
MOVED: dict[str, list[str]] = {
    "apps.api.routes.drafts:Changes": ["apps.api.routes.drafts:DraftChanges"],
    "apps.api.routes.exports:File": ["apps.api.routes.exports:OneFile"],
    "apps.api.routes.releases:Changes": ["apps.api.routes.releases:ReleaseChanges"],
    "apps.api.webhooks.queueing": ["apps.api.webhooks.queue"],
    "apps.api.webhooks.sending": ["apps.api.webhooks.send", "apps.api.webhooks.attempts"],
    "apps.balance.changing": ["apps.balance.actions"],
    "apps.balance.entering": ["apps.balance.typed_values"],
    "apps.balance.importing": ["apps.balance.sheet_import"],
    "apps.balance.sheets": ["apps.balance.sheet_edits"],
    "apps.balance.tables": ["apps.balance.cells", "apps.balance.lines"],
    "apps.balance.tables:Line": ["apps.balance.cells:GridLine"],
    "apps.balance.tables:Table": ["apps.balance.tables:GridTable"],
    "apps.content.admin_base": ["apps.content.views.record_admin", "apps.content.views.kind_admin"],
    "apps.content.changes": ["apps.content.storage.changes"],
    "apps.content.children": ["apps.content.mapping.children"],
    "apps.content.columns": ["apps.content.mapping.columns"],
    "apps.content.constraints": ["apps.content.models.constraints"],
    "apps.content.declaring": ["apps.content.mapping.declared_fields"],
    "apps.content.document": ["apps.content.kinds"],
    "apps.content.editing": ["apps.content.actions"],
    "apps.content.editing:Editor": ["apps.content.actions:Writer"],
    "apps.content.editor": [],
    "apps.content.editor.building": ["apps.content.forms.builder"],
    "apps.content.editor.form": ["apps.content.forms.record"],
    "apps.content.editor.inputs": ["apps.content.forms.inputs"],
    "apps.content.editor.inputs:Note": ["apps.content.forms.inputs:InputProblem"],
    "apps.content.editor.labels": ["apps.content.forms.labels"],
    "apps.content.editor.lists": ["apps.content.forms.lists"],
    "apps.content.editor.lists:Pairs": ["apps.content.forms.lists:PairsInput"],
    "apps.content.editor.objects": ["apps.content.forms.objects"],
    "apps.content.editor.objects:Group": ["apps.content.forms.objects:GroupInput"],
    "apps.content.editor.objects:Row": ["apps.content.forms.objects:RowInput"],
    "apps.content.editor.views": ["apps.content.views.edit"],
    "apps.content.kinds": ["apps.content.mapping.kinds"],
    "apps.content.listing": ["apps.content.views.record_list"],
    "apps.content.listing:Entry": ["apps.content.views.record_list:ListRow"],
    "apps.content.loading": ["apps.content.storage.load"],
    "apps.content.offers": ["apps.content.forms.offers"],
    "apps.content.pages": ["apps.content.views.base"],
    "apps.content.recent": ["apps.content.cache"],
    "apps.content.removing": ["apps.content.views.delete"],
    "apps.content.rows": ["apps.content.models.rows"],
    "apps.content.searching": ["apps.content.search"],
    "apps.content.snapshots": ["apps.content.storage.snapshots"],
    "apps.content.sql": ["apps.content.storage.sql"],
    "apps.content.sql:R": ["apps.content.models.constraints:R"],
    "apps.content.tables": ["apps.content.mapping.tables"],
    "apps.content.views": ["apps.content.views.problem_list"],
    "apps.content.writing": ["apps.content.storage.write"],
    "apps.documents.aligning": ["apps.documents.files.match", "apps.documents.files.retired"],
    "apps.documents.blending": ["apps.documents.merge.fields"],
    "apps.documents.checking": ["apps.documents.checks.content"],
    "apps.documents.comparing": ["apps.documents.diff.changes"],
    "apps.documents.conflicts": ["apps.documents.merge.conflicts"],
    "apps.documents.containers": ["apps.documents.shapes.containers"],
    "apps.documents.describing": ["apps.documents.diff.words"],
    "apps.documents.encodings": ["apps.documents.jsontext.encodings"],
    "apps.documents.files": ["apps.documents.files.read"],
    "apps.documents.formats": ["apps.documents.canonical"],
    "apps.documents.importing": ["apps.documents.files.overlay"],
    "apps.documents.links": ["apps.documents.checks.references"],
    "apps.documents.locating": ["apps.documents.jsontext.positions"],
    "apps.documents.merging": ["apps.documents.merge.content"],
    "apps.documents.objects": ["apps.documents.shapes.objects"],
    "apps.documents.orders": ["apps.documents.diff.order"],
    "apps.documents.parsing": ["apps.documents.jsontext.source"],
    "apps.documents.patches": ["apps.documents.diff.lines"],
    "apps.documents.patches:Line": ["apps.documents.diff.lines:PatchLine"],
    "apps.documents.places": ["apps.documents.shapes.places"],
    "apps.documents.reading": ["apps.documents.shapes.base"],
    "apps.documents.scalars": ["apps.documents.shapes.scalars"],
    "apps.documents.settling": ["apps.documents.checks.before_save"],
    "apps.documents.standalone": ["apps.documents.files.offline"],
    "apps.documents.syntax": ["apps.documents.jsontext.syntax"],
    "apps.mutations.document": ["apps.mutations.kinds"],
    "apps.releases.history": ["apps.releases.revisions"],
    "apps.releases.presenting": ["apps.releases.display"],
    "apps.releases.releasing": ["apps.releases.write"],
    "apps.releases.verifying": ["apps.releases.verify"],
    "apps.review.comments": ["apps.review.actions.comments"],
    "apps.review.context": ["apps.review.context_processors"],
    "apps.review.drafts": ["apps.review.actions.drafts", "apps.review.queries"],
    "apps.review.events": ["apps.review.signals"],
    "apps.review.importing": ["apps.review.actions.import_files"],
    "apps.review.mail": ["apps.api.webhooks.send"],
    "apps.review.mail:mail_after_commit": ["apps.api.webhooks.queue:queue_mail"],
    "apps.review.pages": [],
    "apps.review.pages.actions": ["apps.review.views.buttons"],
    "apps.review.pages.draft": ["apps.review.views.draft"],
    "apps.review.pages.files": ["apps.review.views.files", "apps.review.views.upload_form"],
    "apps.review.pages.lists": ["apps.review.views.lists"],
    "apps.review.publishing": ["apps.review.actions.publish"],
    "apps.review.pushing": ["apps.review.actions.push"],
    "apps.review.restoring": ["apps.review.actions.restore"],
    "apps.review.verdicts": ["apps.review.actions.verdicts", "apps.review.standing"],
    "apps.skills.carried": ["apps.skills.sections"],
    "apps.skills.document": ["apps.skills.kinds"],
    "apps.weapons.choices:Role": ["apps.weapons.choices:AttackRole"],
    "apps.weapons.document": ["apps.weapons.kinds"],
    "contentdb.api_settings": ["contentdb.settings.api"],
    "contentdb.backups": ["contentdb.db.backups"],
    "contentdb.cli.backups": ["contentdb.cli.commands.backup", "contentdb.cli.commands.restore"],
    "contentdb.cli.connecting": ["contentdb.cli.server"],
    "contentdb.cli.diff": ["contentdb.cli.commands.diff"],
    "contentdb.cli.exporting": ["contentdb.cli.commands.export"],
    "contentdb.cli.importing": ["contentdb.cli.commands.import_"],
    "contentdb.cli.inputs": ["contentdb.cli.declarations"],
    "contentdb.cli.pulling": ["contentdb.cli.commands.pull"],
    "contentdb.cli.pushing": ["contentdb.cli.commands.push"],
    "contentdb.cli.schemas": ["contentdb.cli.commands.schema"],
    "contentdb.cli.serve": ["contentdb.cli.commands.serve"],
    "contentdb.cli.sheets": ["contentdb.cli.commands.sheet"],
    "contentdb.cli.silencing": ["contentdb.cli.codes"],
    "contentdb.cli.tokens": ["contentdb.cli.commands.token"],
    "contentdb.cli.users": ["contentdb.cli.commands.user"],
    "contentdb.cli.validate": ["contentdb.cli.commands.validate"],
    "contentdb.cli.verifying": ["contentdb.cli.commands.verify"],
    "contentdb.client.pulling": ["contentdb.client.pull"],
    "contentdb.database": ["contentdb.db.setup"],
    "contentdb.demo.loading": ["contentdb.demo.load"],
    "contentdb.demo_settings": ["contentdb.settings.demo"],
    "contentdb.health": ["contentdb.web.health"],
    "contentdb.middleware": ["contentdb.web.middleware"],
    "contentdb.navigation": ["contentdb.web.navigation"],
    "contentdb.offline_settings": ["contentdb.settings.offline"],
    "contentdb.replacing": ["contentdb.atomic_files"],
    "contentdb.server": ["contentdb.web.server"],
    "contentdb.settings": ["contentdb.settings.base"],
    "contentdb.unfold_settings": ["contentdb.settings.unfold"],
    "contentdb.urls": ["contentdb.web.urls"],
}

_OLD_MODULES = {old.partition(":")[0] for old in MOVED}


def _forward(module: ModuleType) -> None:
    """Make the module look in MOVED for a name that it lacks."""
    old, folders = module.__name__, getattr(module, "__path__", [])

    def homes() -> list[ModuleType]:
        return [import_module(name) for name in MOVED.get(old, ())]

    def names() -> list[str]:
        return [name for each in (module, *homes()) for name in vars(each) if name[0] != "_"]

    def find(name: str) -> Any:
        if name == "__all__":
            return names()
        if renamed := MOVED.get(f"{old}:{name}"):
            return resolve_name(renamed[0])
        # A package is asked for its submodule before that is imported.
        if name[0] != "_" and not PathFinder.find_spec(name, folders):
            for home in homes():
                if hasattr(home, name):
                    return getattr(home, name)
        raise AttributeError(f"module {old!r} has no attribute {name!r}")

    vars(module).update(__getattr__=find, __dir__=names)


class _ForwardingLoader(SourceFileLoader):
    """Runs the module's file, if it still has one."""

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
        _forward(module)


class MovedModuleFinder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: Any = None) -> ModuleSpec | None:
        if name not in _OLD_MODULES:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            spec = ModuleSpec(name, None, is_package=True)
        spec.loader = _ForwardingLoader(name, spec.origin or "")
        return spec


def keep_old_paths() -> None:
    if MovedModuleFinder not in sys.meta_path:
        sys.meta_path.insert(0, MovedModuleFinder)
