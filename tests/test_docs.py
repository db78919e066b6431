import re
from pathlib import Path

import click
import pytest

from apps.documents.problems import CODES
from contentdb.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def test_the_manual_lists_every_code_with_its_severity():
    listed = re.findall(
        r"^\| `([a-z-]+)` \| (error|warning)(, crash)? \|",
        "".join((ROOT / "docs" / page).read_text() for page in ("checking.md", "built-in.md")),
        re.M,
    )
    assert set(listed) == {(*code, ", crash" * code.crash) for code in CODES.values()}


def commands(group, prefix=()):
    for name in group.list_commands(click.Context(group)):
        command = group.get_command(click.Context(group), name)
        is_group = isinstance(command, click.Group)
        yield from (
            commands(command, (name,)) if is_group else [(" ".join([*prefix, name]), command)]
        )


def test_every_command_and_option_is_documented():
    rows = (ROOT / "docs/command-line.md").read_text().splitlines()
    for name, command in commands(main):
        row = next((row for row in rows if re.match(rf"\| `{name}[ `]", row)), "")
        options = {p.opts[0] for p in command.params if isinstance(p, click.Option)} - {"--demo"}
        assert row, name
        assert options <= set(re.findall(r"--[a-z-]+", row)), name


@pytest.mark.parametrize("index", ["README.md", "docs/README.md"])
def test_every_page_has_a_way_in(index):
    text = (ROOT / index).read_text()
    pages = {page.name for page in ROOT.glob("docs/*.md")} - {"README.md"}
    assert pages - set(re.findall(r"([\w-]+\.md)\)", text)) == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
