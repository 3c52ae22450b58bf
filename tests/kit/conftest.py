from tests.repl.conftest import sit, windows  # noqa: F401
