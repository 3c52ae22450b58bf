"""What gets imported: little for a move, since a script pays for it each time, and nothing that Windows lacks."""

import json
import subprocess
import sys

import pytest

import questbox
from questbox.registry import BUILT_IN_GAMES

RUN_AND_LIST = """
import json, sys
from questbox_cli.main import run
code = run(sys.argv[1:])
print(json.dumps([code, list(sys.modules)]))
"""
# Beyond the standard library. Typer's own needs are whatever a bare `import typer` loads.
LIGHT_PACKAGES = {"questbox", "questbox_cli", "mypy_extensions", "tomli", "tomli_w", "typer"}
HEAVY = [
    "asyncio",
    "concurrent",
    "importlib.metadata",
    "multiprocessing",
    "prompt_toolkit",
    "pydantic",
    "rich",
    "statistics",
    "xml",
    "questbox.bots.process",
    "questbox.bots.protocol",
    "questbox.bots.search",
    "questbox.scenario",
    "questbox.simulation",
    "questbox.testing",
    "questbox_cli.frontend",
    "questbox_cli.render",
    "questbox_cli.repl",
]

# Libraries pick their system at import, and really need Windows for it. So they are loaded first, as they are,
# and only our own modules are imported as on Windows. This shows that imports pass, and not that the code runs.
AS_ON_WINDOWS = """
import builtins, importlib, importlib.util, os, pkgutil, signal, sys, types

EXTRAS = ("anyio", "dask", "distributed", "matplotlib", "mcp", "optuna", "pydantic")

def import_all():
    found = []
    for package in ("questbox", "questbox_cli"):
        path = importlib.import_module(package).__path__
        for module in pkgutil.walk_packages(path, package + ".", onerror=lambda name: None):
            no_extra = module.name == "questbox.rl" and not importlib.util.find_spec("pettingzoo")
            try:
                if not (module.name.endswith("__main__") or no_extra):
                    found.append(importlib.import_module(module.name).__name__)
            except ModuleNotFoundError as error:
                if error.name.partition(".")[0] not in EXTRAS:
                    raise
    return found

everything = import_all()
for name in [name for name in sys.modules if name.partition(".")[0] in ("questbox", "questbox_cli")]:
    if not sys.modules[name].__file__.endswith(".py"):
        continue  # an extension cannot be loaded twice
    del sys.modules[name]
for name in "fcntl grp posix pty pwd readline resource syslog termios tty".split():
    sys.modules[name] = None
for module, names in [
    (os, "chown fchown fork geteuid getpgid getuid killpg mkfifo nice sched_getaffinity setsid O_NONBLOCK WNOHANG"),
    (signal, "SIGALRM SIGCHLD SIGCONT SIGHUP SIGKILL SIGPIPE SIGQUIT SIGTSTP SIGWINCH alarm pthread_sigmask"),
]:
    for name in names.split():
        vars(module).pop(name, None)
sys.platform = "win32"
sys.modules["msvcrt"] = types.ModuleType("msvcrt")
assert import_all() == everything
print(sys.modules["questbox.storage.locks"].msvcrt.__name__)
"""


def python(*words):
    done = subprocess.run([sys.executable, *words], capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def modules_of(*words):
    *printed, report = python("-c", RUN_AND_LIST, *words)
    code, modules = json.loads(report)
    assert code == 0 and printed
    return set(modules)


def within(modules, packages):
    return sorted(name for name in modules for package in packages if f"{name}.".startswith(f"{package}."))


@pytest.fixture(scope="module")
def typer_alone():
    return set(python("-c", "import sys, typer; print(*sys.modules, sep='\\n')"))


@pytest.mark.parametrize("command", ["move", "completion"])
@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_a_move_loads_only_its_own_game(game, command, tmp_path, typer_alone):
    match = questbox.new(game, ["ann", "bob", "cy"], seed=1)
    path = str(tmp_path / "g.toml")
    match.save(path)
    if command == "move":
        modules = modules_of("move", path, "--json", match.legal(match.waiting_for[0])[0])
    else:
        modules = modules_of("__complete", "zsh", "move", path, "")

    others = [f"questbox.games.{name}" for name in BUILT_IN_GAMES if name != game]
    unneeded = [f"questbox.games.{game}.{part}" for part in ("bot", "conformance")]
    assert f"questbox.games.{game}" in modules
    assert within(modules, [*HEAVY, *others, *unneeded]) == []
    assert within(modules, ["questbox_cli.commands"]) == [
        f"questbox_cli.commands{name}" for name in ("", ".access", ".flags", ".free_text", ".move")
    ]
    packages = {name.partition(".")[0] for name in modules - typer_alone if not name.endswith("__mypyc")}
    assert packages - sys.stdlib_module_names <= LIGHT_PACKAGES


def test_only_a_host_for_browsers_loads_their_libraries(tmp_path):
    questbox.new("ruby", ["ann", "bob"], seed=1).save(path := str(tmp_path / "g.toml"))
    stop_at_once = "import asyncio\nasync def wait(event): pass\nasyncio.Event.wait = wait"

    def loaded(*flags):
        report = python("-c", stop_at_once + RUN_AND_LIST, "host", path, "--port", "0", *flags)[-1]
        code, modules = json.loads(report)
        assert code == 0
        return {"aiohttp", "jinja2", "segno"} & set(modules)

    assert loaded() == set()
    assert loaded("--web", "--web-port", "0") == {"aiohttp", "jinja2", "segno"}


def test_no_import_needs_posix():
    assert python("-c", AS_ON_WINDOWS) == ["msvcrt"]
