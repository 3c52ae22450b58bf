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
    """A UsageError, with the command that mends it, unless an extra's library is there."""
    if find_spec(module) is None:
        raise UsageError(
            f"{job} needs the extra '{extra}'. In questbox's folder, run: {install_command(extra)}"
        )


def install_command(extra: str) -> str:
    """Double quotes work in cmd.exe, PowerShell and POSIX shells alike."""
    # pipx and uv install afresh, and would drop the extras that are not named again.
    extras = [name for name, module in MODULES.items() if name == extra or find_spec(module)]
    wanted = f'".[{",".join(extras)}]"'
    if os.path.exists(os.path.join(sys.prefix, "uv-receipt.toml")):
        return f"uv tool install --reinstall {wanted}"
    if os.path.exists(os.path.join(sys.prefix, "pipx_metadata.json")):
        return f"pipx install --force {wanted}"
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return (
        f"{python} -m pip install {wanted}"
        if find_spec("pip")
        else f"uv pip install --python {python} {wanted}"
    )
