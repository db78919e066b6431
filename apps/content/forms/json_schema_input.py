from apps.content.forms.inputs import Collected, JsonInput
from apps.content.mapping.schema_kind import revised
from apps.documents.stored_schema import plain
from apps.documents.values import ABSENT, Json


class SchemaInput(JsonInput):
    """A stored schema as JSON Schema. The keys that are typed continue those that were shown."""

    def show(self, value: Json) -> str:
        return super().show(plain(value))

    def parse(self, text: str, collected: Collected) -> Json:
        schema = super().parse(text, collected)
        return schema if self.initial is ABSENT else revised(schema, self.initial)
