import contextlib

import pytest
from desktop import Desktop
from driver import Editor


@pytest.fixture(scope="session")
def desktop():
    with contextlib.closing(Desktop()) as one:
        yield one


def pytest_exception_interact(node, report):
    fixtures = getattr(node, "funcargs", {})
    if report.when == "call" and "launch" in fixtures:
        path = fixtures["tmp_path"] / "failure.png"
        fixtures["desktop"].picture().save(path)
        report.sections.append(("screenshot", str(path)))


@pytest.fixture
def launch(desktop, tmp_path):
    """Starts an editor on these files. All that one test starts have the same home folder."""
    with contextlib.ExitStack() as editors:

        def start(*files, **options):
            editor = Editor(desktop, tmp_path / "home", *files, **options)
            return editors.enter_context(contextlib.closing(editor))

        yield start
