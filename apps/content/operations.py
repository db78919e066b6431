"""Operations for the migrations of game apps."""

from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.exceptions import IrreversibleError
from django.db.migrations.operations.base import Operation
from django.db.migrations.state import ProjectState

from apps.documents.upgrades import UPGRADES


class UpgradeContent(Operation):
    """Put an upgrade in force. Its migration must depend on content's second, or a later one.

    From then on, history passes through the upgrade as it is read. The rows of the live workspaces
    are rewritten when `migrate` ends, since only then do the tables match the code that fills them.
    """

    reduces_to_sql = False

    def __init__(self, name: str) -> None:
        self.name = name

    def describe(self) -> str:
        return f"Upgrade content with {self.name}"

    def state_forwards(self, app_label: str, state: ProjectState) -> None:
        """No model changes."""

    def database_forwards(
        self,
        app_label: str,
        schema_editor: BaseDatabaseSchemaEditor,
        from_state: ProjectState,
        to_state: ProjectState,
    ) -> None:
        if self.name not in UPGRADES:
            raise LookupError(f"The upgrades.py of {app_label} does not register {self.name}.")
        to_state.apps.get_model("content", "AppliedUpgrade").objects.create(name=self.name)

    def database_backwards(
        self,
        app_label: str,
        schema_editor: BaseDatabaseSchemaEditor,
        from_state: ProjectState,
        to_state: ProjectState,
    ) -> None:
        """Only for a database without content, as when a backup is about to be restored."""
        if from_state.apps.get_model("content", "StoredChange").objects.exists():
            raise IrreversibleError(f"{self.name} cannot be undone. Restore a backup.")
        applied = from_state.apps.get_model("content", "AppliedUpgrade").objects
        applied.filter(name=self.name).delete()
