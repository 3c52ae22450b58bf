"""Where a host listens, and what its guests type to get there."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

from questbox.engine.errors import UsageError
from questbox.engine.words import quoted
from questbox_cli.host import routes

Address = IPv4Address | IPv6Address


def read_listen(text: str) -> Address:
    try:
        return ip_address("127.0.0.1" if text == "localhost" else text)
    except ValueError as error:
        raise UsageError(
            f"--listen takes an IP address of this machine, or 0.0.0.0 for all; not {quoted(text)}."
        ) from error


def read_public(text: str) -> tuple[str, int]:
    """HOST, HOST:PORT or [IPV6]:PORT. The port is 0 if there is none."""
    found = re.fullmatch(r"(?:([A-Za-z0-9][A-Za-z0-9._-]*)|\[([0-9A-Fa-f:.]+)\])(?::([0-9]{1,5}))?", text)
    if found is None or int(found[3] or 0) > 65535:
        raise UsageError(f"--address takes HOST or HOST:PORT, not {quoted(text)}.")
    return found[1] or found[2], int(found[3] or 0)


def read_site(text: str) -> tuple[str, str]:
    """The name in a reverse proxy's URL, such as https://games.example.org, and that URL without its last slash."""
    scheme, _, rest = text.removesuffix("/").partition("://")
    if scheme not in ("http", "https") or "/" in rest:
        raise UsageError(f"--address takes a URL such as https://HOST, with no path; not {quoted(text)}.")
    return read_public(rest)[0], f"{scheme}://{rest}".lower()


def plain_site(address: str, port: int) -> str:
    """The URL of the host over plain HTTP."""
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def reachable(listen: Address) -> str:
    """The address that guests use. If the host listens on all, it is the default route's, or else the likeliest."""
    if not listen.is_unspecified:
        return str(listen)
    route = routes.default_route(listen.version)
    own = {
        ip_address(each.ip if isinstance(each.ip, str) else each.ip[0]): adapter.name
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
    }

    def rank(address: Address) -> tuple[bool, ...]:
        text = str(address)
        is_routed = own[address] in route or text in route
        # Container bridges take 172, and home routers hand out 192.168.
        return not is_routed, address.is_loopback, text.startswith("172."), not text.startswith("192.168.")

    usable = [each for each in own if each.version == listen.version and not each.is_link_local]
    return str(min(usable, key=rank)) if usable else "localhost"


def ssh_line(user: str, address: str, port: int, fingerprint: str) -> str:
    """The command that a guest types.

    The fingerprint is the host key's alias: so it needs no quoting in any shell, a command can follow it, and the
    key keeps its line in known_hosts when the host's address changes.
    """
    return f"ssh -o HostKeyAlias={fingerprint} -p {port} {user}@{address}"
