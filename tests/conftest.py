import pytest

from parlour.testing.fixtures import chromium, new_page, page  # noqa: F401


def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """What `parlour serve` runs, on a free loopback port and with no pauses."""
    from tests.server.background import Background

    with Background(f"sqlite:///{tmp_path_factory.mktemp('served') / 'tables.db'}") as server:
        yield server
