"""Optional libraries, and how to get them in the way that this questbox was installed."""

import os
import sys
from importlib.util import find_spec

from questbox.engine.errors import UsageError

# Each extra, and a module by which it is known to be there.
MODULES = {
    "balance": "optuna",
    "cluster": "distributed",
    "mcp": "mcp",
    "report": "matplotlib",
    "rl": "pettingzoo",
}


def require(extra: str, module: str, job: str) -> None:
    """Raise a UsageError that says how to install the extra, unless its `module` is there."""
    if find_spec(module) is None:
        raise UsageError(
            f"{job} needs the extra '{extra}'. In questbox's folder, run: {install_command(extra)}"
        )


def install_command(extra: str) -> str:
    """The command that adds an extra. It has double quotes, which cmd.exe, PowerShell and POSIX shells all take."""
    # pipx and uv install afresh, and would drop the extras that are not named again.
    extras = [name for name, module in MODULES.items() if name == extra or find_spec(module)]
    wanted = f'".[{",".join(extras)}]"'
    if os.path.exists(os.path.join(sys.prefix, "uv-receipt.toml")):
        return f"uv tool install --reinstall {wanted}"
    if os.path.exists(os.path.join(sys.prefix, "pipx_metadata.json")):
        return f"pipx install --force {wanted}"
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    if find_spec("pip"):
        return f"{python} -m pip install {wanted}"
    return f"uv pip install --python {python} {wanted}"
