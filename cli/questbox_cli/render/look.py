"""Names of the kit, at the path from which plug-ins written for an earlier release import them."""

from questbox.kit import Look
from questbox.kit.terminal import SEAT_STYLES, flow

__all__ = ["SEAT_STYLES", "Look", "flow"]
