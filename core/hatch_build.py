"""The compiled build: hatch-mypyc, told about our layout. It runs only with HATCH_BUILD_HOOKS_ENABLE=1."""

import os
import shlex
import sys
from typing import Any

from hatch_mypyc.plugin import MypycBuildHook


class CompileHook(MypycBuildHook):
    # The plugin takes the first source root in the alphabet, and would look for its output in cli/.
    package_source = "core"

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise RuntimeError("An editable install cannot be compiled: unset HATCH_BUILD_HOOKS_ENABLE.")
        header = os.path.join(self.root, "core", "no_trashcan.h")
        if sys.platform == "win32":
            os.environ["CL"] = f'/FI"{header}" {os.environ.get("CL", "")}'
        else:
            # With its symbols hidden, the library calls its own functions directly, and may inline them.
            flags = shlex.join(["-fvisibility=hidden", "-include", header])
            os.environ["CPPFLAGS"] = f"{flags} {os.environ.get('CPPFLAGS', '')}"
        if sys.platform == "linux":
            os.environ["CPPFLAGS"] += " -fno-plt"  # and it calls Python's without a detour
        if level := os.environ.get("MYPYC_OPT_LEVEL"):  # 0 builds several times sooner, and runs slower
            self.config_options["opt_level"] = level
        super().initialize(version, build_data)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.clean([version])  # an extension left in the checkout would shadow every later edit of its source


def get_build_hook() -> type[CompileHook]:
    return CompileHook
