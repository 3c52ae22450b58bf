"""Where a plug-in's `board_*` functions found these names before the kit had them."""

from questbox.kit import Look
from questbox.kit.terminal import SEAT_STYLES, flow

__all__ = ["SEAT_STYLES", "Look", "flow"]
