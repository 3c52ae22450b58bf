"""An SSH client for a host on loopback."""

from questbox_cli.host.ssh.server import asyncssh

LOOPBACK = "127.0.0.1"


def connect(hosted, user):
    """It trusts the printed fingerprint alone, and reads none of the user's own SSH files."""

    class Checking(asyncssh.SSHClient):
        def validate_host_public_key(self, host, addr, port, key):
            return key.get_fingerprint() == hosted["fingerprint"]

    alone = {"config": None, "agent_path": None, "client_keys": None, "gss_host": None}
    return asyncssh.connect(
        LOOPBACK,
        hosted["port"],
        username=user,
        client_factory=Checking,
        known_hosts=([], [], []),
        x509_trusted_certs=None,
        **alone,
    )
