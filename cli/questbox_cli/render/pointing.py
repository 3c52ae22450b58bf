"""Where a plug-in's `board_*` functions found these names before the kit had them."""

from questbox.kit import Choice
from questbox.kit import Draft as Editor
from questbox.kit.terminal import part

__all__ = ["Choice", "Editor", "part"]
