"""What requests hold, and what answers about drafts and releases look like."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from apps.api.base import LineQuery, Serializer
from apps.api.openapi import list_of, ref
from apps.documents.jsontext.encodings import encoding_named
from apps.documents.limits import MAX_INTEGER, MAX_NAME
from apps.documents.phrases import listed
from apps.releases.models import ListedFile, Release
from apps.review.addresses import draft_address
from apps.review.approvals import authors_of, standing_of
from apps.review.models import Comment, Draft
from apps.review.proposals import proposal_of


def _id(help_text: str, low: int = 1, **options: Any) -> s.IntegerField:
    return s.IntegerField(
        required=False, min_value=low, max_value=MAX_INTEGER, help_text=help_text, **options
    )


def _text(help_text: str = "", **options: Any) -> s.CharField:
    return s.CharField(required=False, allow_blank=True, help_text=help_text or None, **options)


def _accept_crashes() -> s.BooleanField:
    return s.BooleanField(default=False, help_text="Accept the crash warnings that the draft adds.")


class ExportQuery(LineQuery):
    release = _id("This release, and not the latest.")
    draft = _id("This draft as it is now. Needs the read scope.")
    channel = s.CharField(required=False, help_text="The release that this channel serves now.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        given = [name for name in attrs if name != "line" or "channel" in attrs]
        if len(given) > 1:
            raise s.ValidationError({given[-1]: f"Give only one of {listed(given)}."})
        return attrs


class SinceQuery(Serializer):
    since = _id("The release to compare with. By default its parent; 0 is the empty game.", 0)


class RecordQuery(LineQuery):
    search = _text("Words that must all occur in the record's texts.")


class DraftQuery(Serializer):
    line = s.CharField(required=False, help_text="Only this line's.")
    state = s.ChoiceField(Draft.State.choices, required=False)


class ImportQuery(Serializer):
    line = s.CharField(required=False, help_text="By default that of `base`, or main.")
    prune = s.BooleanField(default=False, help_text="Remove what the file lacks; take its order.")
    base = _id("The file is an edited copy of this release. Only its differences are applied.")
    adopt = s.BooleanField(default=False, help_text="Also take files of no known format.")
    as_is = s.BooleanField(default=False, help_text="Adopt even what looks like a built-in format.")
    learn = s.BooleanField(default=False, help_text="Relax the guesses that the files break.")
    overwrite = s.BooleanField(default=False, help_text="Even take back what was changed since.")
    dry_run = s.BooleanField(default=False, help_text="Answer as usual, and store nothing.")
    pushed = _id("With `base`: the `id` in the answer to this folder's last import.")
    origin = _text("Names the folder, whose imports then share one live draft.", max_length=64)
    publish = s.BooleanField(default=False, help_text="Release at once, unreviewed. For admins.")
    accept_crashes = s.BooleanField(default=False, help_text="Those that this release adds.")
    name = _text("The path of the file that is the body, such as creatures/castle.json.")
    encoding = _text("Of the files that are not Unicode, such as Windows-1251. By default guessed.")

    def validate_encoding(self, name: str) -> str:
        try:
            return encoding_named(name)
        except ValueError as error:
            raise s.ValidationError(str(error)) from error


class NewImportQuery(ImportQuery):
    title = _text("Of the new draft.", max_length=200)


class MergeQuery(LineQuery):
    base = s.IntegerField(
        min_value=1, max_value=MAX_INTEGER, help_text="The files are edited copies of this release."
    )
    pushed = _id("The `id` in the answer to this folder's last import.")
    release = _id("Merge with this release, and not with the latest.")


class NewDraft(Serializer):
    line = s.CharField(required=False, help_text="By default main.")
    title = _text(max_length=200)
    description = _text("Becomes the notes of the release.")


class Word(Serializer):
    text = _text("A word with the verdict.")


class Approval(Word):
    digest = s.CharField(help_text="The draft's digest when you read its changes.")
    accept_crashes = _accept_crashes()


class Choices(Serializer):
    choices = s.DictField(
        child=s.ChoiceField(["theirs", "mine"]), required=False, help_text="By conflict id."
    )


class Publication(Serializer):
    reason = _text("An admin's reason to skip the review. It marks the release for good.")
    digest = _text("Publish only if the draft's digest is still this.")
    accept_crashes = _accept_crashes()


class NewComment(Serializer):
    text = s.CharField()
    parent = _id("The comment that this replies to.", allow_null=True)  # type: ignore[assignment]
    kind = _text("With `record`, the change that this is about.")
    record = _text("The changed record's name.")
    path = _text("One of that change's fields, by its `path`.")


class Resolution(Serializer):
    resolved = s.BooleanField(default=True)


class CommentSerializer(s.ModelSerializer[Comment]):
    author = s.CharField()
    resolved_by = s.CharField(allow_null=True)

    class Meta:
        model = Comment
        fields = ["id", "author", "at", "text", "parent", "subject", "resolved_by"]


class DraftSummarySerializer(s.ModelSerializer[Draft]):
    id = s.IntegerField(source="pk")
    created_by = s.CharField()
    line = s.CharField()
    base = s.IntegerField(source="workspace.base", help_text="The release that it builds on.")
    url = s.SerializerMethodField(help_text="Its review page.")

    class Meta:
        model = Draft
        fields = [
            "id",
            "title",
            "description",
            "state",
            "created_by",
            "created_at",
            "line",
            "base",
            "url",
        ]

    def get_url(self, draft: Draft) -> str:
        return str(self.context["request"].build_absolute_uri(draft_address(draft)))


class DraftSerializer(DraftSummarySerializer):
    digest = s.SerializerMethodField(
        help_text="Names its changes and the warnings that they add. An approval gives it."
    )
    authors = s.SerializerMethodField()
    approvers = s.SerializerMethodField(help_text="Those whose approval is not stale.")
    obstacle = s.SerializerMethodField(help_text="Why review does not allow publishing yet.")
    conflicts = s.SerializerMethodField()

    class Meta(DraftSummarySerializer.Meta):
        fields = [
            *DraftSummarySerializer.Meta.fields,
            *["digest", "authors", "approvers", "obstacle", "conflicts"],
        ]

    def to_representation(self, instance: Draft) -> dict[str, Any]:
        self._proposal, self._standing = proposal_of(instance), standing_of(instance)
        return super().to_representation(instance)

    def get_digest(self, draft: Draft) -> str:
        return self._proposal.digest

    def get_authors(self, draft: Draft) -> list[str]:
        return [str(user) for user in authors_of(draft)]

    def get_approvers(self, draft: Draft) -> list[str]:
        return [str(approval.reviewer) for approval in self._standing.approvals]

    def get_obstacle(self, draft: Draft) -> str:
        return self._standing.obstacle if draft.is_live else ""

    @extend_schema_field(list_of(ref("Conflict")))
    def get_conflicts(self, draft: Draft) -> list[dict[str, str]]:
        return [vars(conflict) for conflict in self._proposal.merged.conflicts]


class ReleaseFileSerializer(s.Serializer[ListedFile]):
    name = s.CharField(max_length=MAX_NAME)
    size = s.IntegerField()
    sha256 = s.CharField()


class ReleaseSerializer(s.ModelSerializer[Release]):
    number = s.IntegerField()
    line = s.CharField()
    parent = s.IntegerField(source="parent_id", allow_null=True)  # type: ignore[assignment]
    format_version = s.IntegerField()
    draft = s.IntegerField(source="workspace_id")
    published_by = s.CharField()
    authors = s.ListField(child=s.CharField(), source="authors.all")
    approvers = s.ListField(child=s.CharField(), source="approvers.all")
    added_crashes = s.SerializerMethodField(help_text="The crash warnings that its draft added.")
    crashes_accepted_by = s.ListField(child=s.CharField(), source="crashes_accepted_by.all")
    inherited_crashes = s.IntegerField(help_text="How many others it has, from earlier releases.")
    files = ReleaseFileSerializer(many=True)

    class Meta:
        model = Release
        fields = [
            *["number", "line", "parent", "title", "notes", "draft"],
            *["published_by", "published_at", "authors"],
            *["approvers", "unreviewed_reason", "added_crashes", "crashes_accepted_by"],
            *["inherited_crashes", "format_version", "files"],
        ]

    @extend_schema_field(list_of(ref("Problem")))
    def get_added_crashes(self, release: Release) -> list[dict[str, object]]:
        return list(release.added_crashes)
