"""What each uploaded file is taken for, as questions whose answers a person can correct."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, field, replace
from itertools import islice
from urllib.parse import quote

from apps.adopted.inference.collections import Collection, find_collections, possible_collections
from apps.adopted.inference.plan import Adoption
from apps.documents.catalogue import catalogue_of, joining_format
from apps.documents.content import Content
from apps.documents.files.recognise import by_content, by_path, parse
from apps.documents.files.uploads import Upload
from apps.documents.formats import Format
from apps.documents.phrases import listed, quoted
from apps.documents.values import BAD, Json

_MOST_SECTIONS = 50
_SINGLE = Collection(None, "single")
_LEAVE_OUT, _BY_SECTION, _AS_KNOWN, _WITH_THE_REST = "out", "sections", "known", "rest"
_LINK = "link "

Answers = Mapping[str, str]  # by the name of the question


@dataclass
class Question:
    name: str
    label: str
    options: dict[str, str]  # labels by answer
    answer: str


@dataclass
class SurveyedFile:
    upload: Upload
    question: Question
    sections: list[Question] = field(default_factory=list)
    collections: list[Collection] = field(default_factory=list)  # if it is to be adopted
    is_corrected: bool = False  # then it stands alone, whatever the files beside it hold

    @property
    def is_left_out(self) -> bool:
        return self.question.answer == _LEAVE_OUT


@dataclass
class Survey:
    files: list[SurveyedFile]
    adoption: Adoption

    @property
    def uploads(self) -> list[Upload]:
        return [file.upload for file in self.files if not file.is_left_out]


def survey(
    content: Content, uploads: Sequence[Upload], answers: Answers, schema: Upload | None = None
) -> Survey:
    """An answer that is missing, or is none of its question's options, gives way to the guess."""
    formats = catalogue_of(content).adopted
    files = [_survey_file(upload, content, formats, answers) for upload in uploads]
    collections = {
        file.upload.path_in_game: file.collections for file in files if file.is_corrected
    }
    refused = (name for name, answer in answers.items() if name.startswith(_LINK) and not answer)
    pairs = (name.removeprefix(_LINK).partition(" ") for name in refused)
    unlinked = {(slug, target) for slug, _, target in pairs}
    return Survey(files, Adoption(schema=schema, collections=collections, unlinked=unlinked))


def link_name(slug: str, target: str) -> str:
    """The name of the question whether one kind refers to another. An empty answer says no."""
    return f"{_LINK}{slug} {target}"


def _survey_file(
    upload: Upload, content: Content, formats: Mapping[str, Format], answers: Answers
) -> SurveyedFile:
    def ask(options: dict[str, str], guess: str) -> Question:
        options = options | {_LEAVE_OUT: "Leave this file out"}
        return _ask([upload.name], upload.name, options, guess, answers)

    if known := by_path(upload.name, upload.path, formats):
        return SurveyedFile(upload, ask({_AS_KNOWN: f"An update of {known.name}"}, _AS_KNOWN))
    source = parse(upload)
    if source.value is BAD:
        return SurveyedFile(upload, ask({_AS_KNOWN: "Cannot be read"}, _AS_KNOWN))

    guessed, possible = find_collections(source.value), possible_collections(source.value)
    whole = {_answer(each): each for each in possible if each.section is None}
    options = {answer: _in_words(each) for answer, each in whole.items()}
    if any(each.section is not None for each in possible):
        options[_BY_SECTION] = "Sections, each with records of its own"
    guess = _answer(guessed[0]) if guessed[0].section is None else _BY_SECTION
    # A browser sends a single file without its folder.
    namesakes = [path for path in formats if not upload.path and path.endswith(f"/{upload.name}")]
    options = {path: f"An update of {path}" for path in namesakes} | options
    guess = _most_like(upload, [formats[path] for path in namesakes], content) or guess
    if joining := joining_format(upload.path, source.value, content):
        kinds = catalogue_of(content).kinds
        labels = listed((kinds[s].plural_label(content.declared) for s in joining.slugs), most=3)
        options, guess = {_AS_KNOWN: f"More {labels}"} | options, _AS_KNOWN
    elif built_in := by_content(source):
        options, guess = {_AS_KNOWN: f"The built-in {built_in.name}"} | options, _AS_KNOWN

    file = SurveyedFile(upload, ask(options, guess))
    if (answer := file.question.answer) in namesakes:
        file.upload = replace(upload, path=answer)
    elif answer in whole:
        file.collections = [whole[answer]]
    elif answer == _BY_SECTION:
        _survey_sections(file, source.value, guessed, possible, answers)
    file.is_corrected = bool(file.collections) and (answer != guess or file.collections != guessed)
    return file


def _survey_sections(
    file: SurveyedFile,
    value: dict[str, Json],
    guessed: list[Collection],
    possible: list[Collection],
    answers: Answers,
) -> None:
    choices: dict[str, dict[str, Collection]] = {}
    for each in possible:
        if each.section is not None:
            choices.setdefault(each.section, {})[_answer(each)] = each
    guesses = {each.section: _answer(each) for each in guessed}
    offered = {*islice(choices, _MOST_SECTIONS), *guesses}
    for section in filter(offered.__contains__, choices):
        options = {answer: _in_words(each) for answer, each in choices[section].items()}
        options[_WITH_THE_REST] = "Part of one record with the other keys"
        guess = guesses.get(section, _WITH_THE_REST)
        question = _ask([file.upload.name, section], section, options, guess, answers)
        file.sections.append(question)
        if question.answer != _WITH_THE_REST:
            file.collections.append(choices[section][question.answer])
    if len(file.collections) < len(value):
        file.collections.append(_SINGLE)


def _ask(
    about: list[str], label: str, options: dict[str, str], guess: str, answers: Answers
) -> Question:
    # A browser would change the quotes and line ends in the name of an input.
    name = "read " + " ".join(quote(part, errors="surrogatepass") for part in about)
    return Question(name, label, options, answers[name] if answers.get(name) in options else guess)


def _answer(collection: Collection) -> str:
    return json.dumps(astuple(collection)[1:3])


def _in_words(collection: Collection) -> str:
    return {
        "named": f"Records named by {quoted(collection.key)}",
        "positions": f"Records whose {quoted(collection.key)} is their position",
        "keyed": "Records named by their keys",
        "unnamed": "Records without names",
        "single": "One record",
    }[collection.layout]


def _most_like(upload: Upload, namesakes: Sequence[Format], content: Content) -> str | None:
    """The path of the adopted file most of whose first records are named in the upload, if any."""
    shares = {}
    for each in namesakes:
        records = [r for slug in each.slugs for r in islice(each.records(content, slug), 20)]
        named = [r.name for r in records if not r.kind.is_numbered(r.doc) and r.name != each.name]
        found = sum(json.dumps(name, ensure_ascii=False).encode() in upload.data for name in named)
        shares[each.name] = found / len(named) if named else 0.01
    return max(shares, key=shares.__getitem__) if any(shares.values()) else None
