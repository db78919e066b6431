"""The form that takes files, a folder or a zip."""

from collections.abc import Collection, Sequence

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest

from apps.adopted.inference.questions import Survey, survey
from apps.assets.files import (
    IMAGE_SUFFIXES,
    MAX_ASSETS,
    MAX_IMAGE_BYTES,
    NOT_FETCHED,
    AssetFile,
    asset_files,
    is_image,
)
from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content
from apps.documents.files.archives import from_folder, is_asset, top_folder, unpacked
from apps.documents.files.uploads import Upload, in_encoding
from apps.documents.jsontext.encodings import encoding_named
from apps.documents.limits import MAX_BYTES, MAX_FILES, MAX_INTEGER
from apps.documents.phrases import one_line
from apps.documents.refusals import Refusal
from apps.documents.values import Json


class UploadForm(forms.Form):
    max_files, max_megabytes = MAX_FILES, 2 * MAX_BYTES >> 20  # for the browser to check
    max_assets, max_image_bytes, image_suffixes = MAX_ASSETS, MAX_IMAGE_BYTES, IMAGE_SUFFIXES
    assets: Sequence[AssetFile] = ()  # once the files are read

    title = forms.CharField(required=False, max_length=200)
    prune = forms.BooleanField(required=False)
    overwrite = forms.BooleanField(required=False)
    learn = forms.BooleanField(required=False)
    base = forms.IntegerField(required=False, min_value=1, max_value=MAX_INTEGER)
    # A browser sends only the last part of a file's name, so upload.js lists paths and sizes.
    paths = forms.JSONField(required=False)
    skipped = forms.JSONField(required=False)  # the paths of a folder's files that were not sent
    encoding = forms.CharField(required=False, max_length=40)
    adopt = forms.BooleanField(required=False)  # only a page that showed what was found sends it

    def clean_encoding(self) -> str:
        try:
            return encoding_named(self.cleaned_data["encoding"])
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error

    @property
    def options(self) -> dict[str, Json]:
        return {key: self.cleaned_data.get(key) for key in ("base", "prune", "overwrite", "learn")}

    def uploads(self, request: HttpRequest, content: Content) -> list[Upload]:
        files = [read_upload(file) for file in request.FILES.getlist("files")]
        if not files:
            raise Refusal("Choose a file.")
        known = catalogue_of(content).adopted
        others: dict[str, bytes] = {}
        if sent := self.cleaned_data.get("paths"):
            files, others = self._sorted_folder(files, sent, known)
        uploads = unpacked(files, known)
        self.assets = asset_files(others.items(), files, known)
        return in_encoding(uploads, self.cleaned_data.get("encoding", ""))

    def _sorted_folder(
        self, files: list[Upload], sent: Json, known: Collection[str]
    ) -> tuple[list[Upload], dict[str, bytes]]:
        """The game's files, and by path the others."""
        skipped = self.cleaned_data.get("skipped")
        others = dict.fromkeys(map(str, skipped if isinstance(skipped, list) else ()), NOT_FETCHED)
        uploads = []
        for path, file in zip(_paths_of(files, sent), files, strict=True):
            if is_image(path):
                others[path] = file.data
            else:
                uploads.append(Upload(path, file.data))
        top = top_folder((upload.name for upload in uploads), known)
        placed = {path.removeprefix(top): data for path, data in sorted(others.items())}
        return from_folder(uploads, known), {p: data for p, data in placed.items() if is_asset(p)}

    def survey(self, request: HttpRequest, content: Content) -> Survey:
        schema = next(map(read_upload, request.FILES.getlist("schema")), None)
        answers = {name: str(answer) for name, answer in request.POST.items()}
        return survey(content, self.uploads(request, content), answers, schema)


def read_upload(file: "UploadedFile[bytes]") -> Upload:
    # One byte past the limit is enough for the reader to refuse it.
    return Upload(one_line(file.name or "upload"), file.read(MAX_BYTES + 1))


def _paths_of(files: list[Upload], sent: Json) -> list[str]:
    """A form that waited for a login has its files chosen again, perhaps other ones."""
    paths = []
    for file, entry in zip(files, sent if isinstance(sent, list) else (), strict=False):
        match entry:
            case [str(path), int(size)] if min(size, MAX_BYTES + 1) == len(file.data):
                paths.append(one_line(path))
    if len(paths) != len(files) or len(sent) != len(files):
        raise Refusal("The files are not those of the folder. Choose the folder again.")
    return paths
