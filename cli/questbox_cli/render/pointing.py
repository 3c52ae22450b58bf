"""Names of the kit, at the path from which plug-ins written for an earlier release import them."""

from questbox.kit import Choice
from questbox.kit import Draft as Editor
from questbox.kit.terminal import part

__all__ = ["Choice", "Editor", "part"]
