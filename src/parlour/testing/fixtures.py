"""pytest fixtures for board tests. Import all three in a `conftest.py`."""

import shutil
from collections.abc import Iterator
from typing import Any

import pytest

from parlour.testing.boards import DESKTOP, PHONE
from parlour.testing.support import require

_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")


@pytest.fixture(scope="session")
def chromium() -> Iterator[Any]:
    """The Chromium on PATH, or else Playwright's own. The headless shell opens pages faster."""
    from playwright.sync_api import sync_playwright

    found = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=found, args=["--disable-background-networking"])
        yield browser
        browser.close()


class Pages:
    """Opens pages that share no cookies, and keeps the errors that they log."""

    def __init__(self, browser: Any) -> None:
        self._browser = browser
        self.contexts: list[Any] = []
        self.errors: list[str] = []

    def __call__(self, phone: bool = False, **options: Any) -> Any:
        screen: dict[str, Any] = {"viewport": PHONE, "has_touch": True} if phone else {"viewport": DESKTOP}
        self.contexts.append(self._browser.new_context(**{"reduced_motion": "reduce", **screen, **options}))
        page = self.contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "console", lambda message: self.errors.append(message.text) if message.type == "error" else None
        )
        return page


@pytest.fixture
def new_page(chromium: Any) -> Iterator[Pages]:
    """`new_page(phone=False)` opens a page. The test fails if any of them logs an error."""
    pages = Pages(chromium)
    yield pages
    seen = list(pages.errors)
    for context in pages.contexts:
        context.close()
    require(not seen, f"the page logged errors: {seen}")


@pytest.fixture
def page(new_page: Pages) -> Any:
    return new_page()
