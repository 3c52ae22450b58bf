"""The address that invitations name. The adapters and the routing tables are made up."""

from ipaddress import ip_address

import ifaddr
import pytest

from questbox_cli.host import addresses, routes

LINUX = """\
Iface	Destination	Gateway 	Flags	RefCnt	Use	Metric	Mask		MTU	Window	IRTT
virbr0	007AA8C0	00000000	0001	0	0	0	00FFFFFF	0	0	0
wwan0	00000000	0100400A	0003	0	0	1000	00000000	0	0	0
wlan0	00000000	0100000A	0003	0	0	600	00000000	0	0	0
"""
ANY = "0" * 32
LINUX_6 = f"""\
fd01{"0" * 28} 40 {ANY} 00 {ANY} 00000001 00000001 00000000 00000001 virbr0
{ANY} 00 {ANY} 00 fe80{"0" * 27}1 00000258 00000001 00000000 00000003 wlan0
{ANY} 00 {ANY} 00 {ANY} 00000000 00000001 00000000 00200200 lo
"""
MACOS = """\
Destination        Gateway            Flags        Netif Expire
default            10.0.0.1           UGScg        wlan0
default            link#17            UCSIg       virbr0      !
"""
WINDOWS = """\
Network Destination        Netmask          Gateway       Interface  Metric
          0.0.0.0          0.0.0.0        10.64.0.1        10.64.0.9    300
          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.23     35
    192.168.122.0    255.255.255.0         On-link     192.168.122.1     20
"""
ADAPTERS = {
    "lo": ["127.0.0.1"],
    "docker0": ["172.17.0.1"],
    "wwan0": ["10.64.0.9"],
    "virbr0": ["192.168.122.1", ("fd01::1", 0, 0)],
    "wlan0": ["169.254.0.9", "10.0.0.23", ("fe80::23", 0, 3), ("fd02::23", 0, 0)],
}


@pytest.mark.parametrize(
    ("read", "table", "listen", "named"),
    [
        (routes.from_proc, LINUX, "0.0.0.0", "10.0.0.23"),
        (routes.from_proc, LINUX_6, "::", "fd02::23"),
        (routes.from_netstat, MACOS, "0.0.0.0", "10.0.0.23"),
        (routes.from_netstat, WINDOWS, "0.0.0.0", "10.0.0.23"),
        (routes.from_proc, "", "0.0.0.0", "192.168.122.1"),  # no route: most likely a home network
        (routes.from_proc, LINUX, "10.64.0.9", "10.64.0.9"),
    ],
    ids=["linux", "ipv6", "macos", "windows", "no route", "given"],
)
def test_the_address_of_the_default_route(monkeypatch, read, table, listen, named):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips]) for name, ips in ADAPTERS.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(routes, "default_route", lambda version: read(table, version))
    assert addresses.reachable(ip_address(listen)) == named
