"""The places in a text where the game puts a value."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from apps.documents.phrases import listed, printable

_PLACEHOLDER = re.compile(
    r"""%%
    | (?!(?<=\d)%[a-z]{2})  # as in the German "50%ige"
      % (?: (?P<position>\d{1,3})\$ | \((?P<key>\w+)\) )? [-+#0,]*+ \d*+ (?:\.\d+)? (?P<sort>[sdif])
    | \{ \s*+ (?P<name>[\w.]*+) \s*+ (?: [:,][^{}]*+ \}? | \} )
    | (?P<percent>%)""",
    re.VERBOSE,
)
_HAS_BRANCHES = re.compile(r",\s*(?:plural|select|selectordinal)\s*,")
_BRANCH = re.compile(r"(?:\b(?:zero|one|two|few|many|other|male|female)|=\d+)\s*\{")


def mismatches(source: str, translation: str) -> Iterator[str]:
    """Each way in which their placeholders differ, as words that follow "it"."""
    wanted, given = _placeholders(source), _placeholders(translation)
    if lost := [written for what, written in wanted.items() if what not in given and what != "%"]:
        yield f"lacks {printable(listed(lost))}"
    if added := [written for what, written in given.items() if what not in wanted and what != "%"]:
        yield f"has {printable(listed(added))}, which the source lacks"
    is_formatted = "%%" in source or any(each.startswith("%") for each in wanted.values())
    if is_formatted and "%" in given and "%" not in wanted:
        yield "has a lone %, which must be written %% here"


@lru_cache(2)  # the source's are asked for beside those of each language
def _placeholders(text: str) -> dict[object, str]:
    """As they are written, by what they stand for. One without a number takes the next value."""
    text = _BRANCH.sub(" ", text) if _HAS_BRANCHES.search(text) else text
    found: dict[object, str] = {}
    positions, indexes = count(1), count()
    for each in _PLACEHOLDER.finditer(text):
        if each["sort"]:
            found[each["key"] or int(each["position"] or next(positions)), each["sort"]] = each[0]
        elif each["name"] is not None:
            found[each["name"] or str(next(indexes))] = f"{{{each['name']}}}"
        elif each["percent"]:
            found["%"] = "%"
    return found
