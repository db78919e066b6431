"""Which language a file's path names, and what people call it."""

import re
from collections.abc import Iterator, Mapping

from django.conf.locale import LANG_INFO

_NAMES = {code: info["name"] for code, info in LANG_INFO.items() if "name" in info}
_NAMES["zh"] = "Chinese"  # of which Django names only the scripts
_WORDS = {
    str(info[name]).casefold(): code
    for code, info in LANG_INFO.items()
    for name in ("name", "name_local")
    if name in info
}
_CODE = r"[a-zA-Z]{2,3}(?:[-_][a-zA-Z0-9]{2,4}){0,2}"
_IN_A_NAME = re.compile(rf"(.*?[._-])({_CODE})")


def languages_in(path: str) -> Iterator[tuple[str, str]]:
    """What may be its language, each with the rest of the path: "de" and "lang/*.json"."""
    stem, _, suffix = path.rpartition(".")
    steps = stem.split("/")
    for index in reversed(range(len(steps))):
        before, step = "", steps[index]
        if not is_known(step) and (found := _IN_A_NAME.fullmatch(step)) and is_known(found[2]):
            before, step = found.groups()
        if is_known(step) or is_code(step):
            yield step, "/".join([*steps[:index], f"{before}*", *steps[index + 1 :]]) + f".{suffix}"


def is_code(word: str) -> bool:
    """Whether it is written as one. Games have languages that no table has."""
    return bool(re.fullmatch(_CODE, word))


def is_known(language: str) -> bool:
    return _base(language) in _NAMES


def label_of(language: str) -> str:
    """Such as "German (de_de)"."""
    name = _NAMES.get(_base(language))
    return f"{name} ({language})" if name and is_code(language) else language


def is_english(language: str) -> bool:
    return _base(language) == "en"


def likely_source(sizes: Mapping[str, int]) -> str:
    """Of languages with so many strings: English if it has most of them, or else the fullest."""
    most = max(sizes.values())

    def rank(language: str) -> tuple[bool, bool, int]:
        is_likely = is_english(language) and 2 * sizes[language] >= most
        is_usual = is_likely and language.lower() in ("en", "en_us", "en-us")
        return is_usual, is_likely, sizes[language]

    return max(sorted(sizes), key=rank)


def _base(language: str) -> str:
    code = _WORDS.get(language.casefold(), language.lower() if is_code(language) else "")
    return re.split("[-_]", code)[0]
