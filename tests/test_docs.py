"""The manual's examples run, and its links lead somewhere."""

import re
from importlib import import_module
from pathlib import Path
from textwrap import dedent

import pytest

from parlour.kernel.registry import register

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
RUNNABLE = ["README.md", "docs/api.md", "docs/formats.md", "docs/authoring.md", "docs/learning.md"]


@pytest.mark.parametrize("page", RUNNABLE)
def test_the_examples_run(page, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples/ferry")
    register(import_module("ferry").Ferry())
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    assert examples
    for example in examples:
        exec(dedent(example), {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#\s]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
