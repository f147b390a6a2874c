"""The addresses at which phones can reach this computer."""

import re
from ipaddress import ip_address

USUAL_PORT = 8080
EVERY_ADDRESS = "0.0.0.0"
# No system says which adapters are real, but their names do. On Windows the name is a description.
VIRTUAL_ADAPTER = re.compile(
    r"""
    # Bridges to virtual machines and containers.
    ^(br[-\d]|lx[cd]|incus|cni|cali|flannel|veth|vnic|vme?net)
    | bridge | docker | podman | virbr | vbox | vmware | virtual | hyper-v | parallels | wsl
    # Tunnels.
    | ^(u?tun|tap|wg|zt|ppp|ipsec|gpd|cscotun|ham\d|nordlynx|proton)
    | vpn | tunnel | wintun | wireguard | tailscale | zerotier | hamachi | anyconnect | fortinet
    """,
    re.IGNORECASE | re.VERBOSE,
)


def reachable_addresses(bound: str) -> list[str]:
    """Those of a socket that is bound to this address, likeliest first."""
    return best_first(own_addresses()) if bound in (EVERY_ADDRESS, "::") else [bound]


def url_at(address: str, port: int) -> str:
    return f"http://{f'[{address}]' if ':' in address else address}:{port}/"


def own_addresses() -> list[tuple[str, str]]:
    """Each network adapter's name with each of its IPv4 addresses."""
    import ifaddr

    adapters = ifaddr.get_adapters()
    return [
        (adapter.nice_name, ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]


def best_first(addresses: list[tuple[str, str]]) -> list[str]:
    """The addresses that a phone might reach, likeliest first; or loopback if there are none."""

    def unlikeliness(named: tuple[str, str]) -> tuple[bool, bool, bool]:
        name, address = named
        virtual = VIRTUAL_ADAPTER.search(name) is not None
        return virtual, not ip_address(address).is_private, not address.startswith("192.168.")

    ranked = [ip_address(address) for _, address in sorted(addresses, key=unlikeliness)]
    return [str(ip) for ip in ranked if not (ip.is_loopback or ip.is_link_local)] or ["127.0.0.1"]
