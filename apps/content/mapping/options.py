"""The keyword arguments that tables and bindings share."""

from collections.abc import Mapping
from typing import TypedDict

from apps.documents.shapes.base import Absent, Applies
from apps.documents.shapes.objects import Upgrade
from apps.documents.values import Json


class KeyOptions(TypedDict, total=False):
    """Of every binding."""

    label: str  # in forms; a Column takes its field's verbose_name, the others their name
    help: str  # beside the input, and in the JSON Schema
    absent: Absent  # what happens if a file lacks the key; by default that is an error
    default: Json  # the value that an absent key stands for
    initial: Json  # what the form of a new row starts with
    applies: Applies | None  # when the game reads the key; at other times it gets a warning
    document_spelling: str | None  # a second name under which the key is read


class ListOptions(KeyOptions, total=False):
    """Of a binding whose values are rows of another table."""

    where: Mapping[str, Json] | None  # the columns that tell its rows from another key's
    may_be_empty: bool
    most: int  # the longest that the list may be


class ObjectOptions(TypedDict, total=False):
    """Of a table."""

    noun: str  # what messages call one; by default the model's verbose_name
    name_key: str | None  # the key that holds its name
    declarable: bool  # designers may give it custom fields
    free_form: bool  # keys without a binding are expected, and get no warning
    upgrade: Upgrade | None  # rewrites an older shape of the object as a file is read
