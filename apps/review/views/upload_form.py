"""The form that takes files, a folder or a zip."""

from collections.abc import Sequence

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest

from apps.adopted.inference.questions import Survey, survey
from apps.documents.catalogue import catalogue_of
from apps.documents.files.archives import from_folder, names_in, say_skipped, unpacked
from apps.documents.files.uploads import Upload, in_encoding
from apps.documents.jsontext.encodings import encoding_named
from apps.documents.limits import MAX_BYTES, MAX_FILES, MAX_INTEGER
from apps.documents.phrases import one_line
from apps.documents.records import Content
from apps.documents.refusals import Refusal
from apps.documents.values import Json


class UploadForm(forms.Form):
    max_files, max_megabytes = MAX_FILES, 2 * MAX_BYTES >> 20  # for the browser to check
    notes: Sequence[str] = ()  # about the files, once they are read

    title = forms.CharField(required=False, max_length=200)
    prune = forms.BooleanField(required=False)
    overwrite = forms.BooleanField(required=False)
    learn = forms.BooleanField(required=False)
    base = forms.IntegerField(required=False, min_value=1, max_value=MAX_INTEGER)
    # A browser sends only the last part of a file's name, so upload.js lists paths and sizes.
    paths = forms.JSONField(required=False)
    skipped = forms.JSONField(required=False)  # the paths of a folder's other files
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
        if sent := self.cleaned_data.get("paths"):
            placed = zip(_paths_of(files, sent), files, strict=True)
            files = from_folder([Upload(path, file.data) for path, file in placed], known)
        uploads, left = unpacked(files, known), self.cleaned_data.get("skipped")
        left = map(str, left) if isinstance(left, list) else ()
        self.notes = say_skipped([*left, *names_in(files)])
        return in_encoding(uploads, self.cleaned_data.get("encoding", ""))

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
