"""The examples in the README and the docs run as written."""

import doctest
import re
import shlex

import pytest

from tests.isolation import ROOT
from tests.running import run

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
COMMANDS = [
    example
    for page in PAGES
    for example in re.findall(r"^\$ tictactoe (.*)\n([^`]*)```", page.read_text("utf-8"), re.M)
]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_python_examples(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize(("command", "shown"), COMMANDS)
def test_command_examples(command, shown):
    printed = run(*shlex.split(command)).stdout
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"
