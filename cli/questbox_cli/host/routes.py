"""This machine's default route, read from its routing table. Nothing is sent."""

import subprocess
import sys
from contextlib import suppress


def default_route(version: int) -> list[str]:
    """Words of the route for IPv4 or IPv6, among them its adapter's name or address. Empty if there is none."""
    with suppress(OSError, ValueError, subprocess.SubprocessError):
        if sys.platform == "linux":
            return from_proc(_read("/proc/net/route" if version == 4 else "/proc/net/ipv6_route"), version)
        listing = subprocess.run(["netstat", "-rn"], capture_output=True, timeout=5, check=True).stdout
        return from_netstat(listing.decode(errors="replace"), version)
    return []


def _read(path: str) -> str:
    with open(path, encoding="utf-8") as file:
        return file.read()


def from_proc(table: str, version: int) -> list[str]:
    """The default route's adapter, from Linux's table in /proc. The route of the lowest metric counts."""
    routes = []
    for row in map(str.split, table.splitlines()):
        match version, row:
            case 4, [adapter, "00000000", _, _, _, _, metric, "00000000", *_]:
                routes.append((int(metric), adapter))
            case 6, [_, "00", _, _, _, metric, _, _, _, adapter] if adapter != "lo":
                routes.append((int(metric, 16), adapter))
    return [min(routes)[1]] if routes else []


def from_netstat(table: str, version: int) -> list[str]:
    """macOS and the BSDs list the route that counts first, with its adapter. Windows gives an address and a metric."""
    routes = []
    for row in map(str.split, table.splitlines()):
        match row:
            case ["default", gateway, *rest] if (":" in gateway) == (version == 6):
                return rest
            case ["0.0.0.0", "0.0.0.0", _, address, metric] if version == 4:
                routes.append((int(metric), address))
    return [min(routes)[1]] if routes else []
