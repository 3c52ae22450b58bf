"""The key by which guests know a host. It is the same for all tables of one user, and is made when first needed."""

import asyncssh

from questbox.engine.errors import FileError
from questbox.engine.words import harmless
from questbox_cli.host.private_files import read_or_create


def host_key() -> asyncssh.SSHKey:
    path, content = read_or_create(
        "key", lambda: asyncssh.generate_private_key("ssh-ed25519").export_private_key()
    )
    try:
        return asyncssh.import_private_key(content)
    except ValueError as error:
        raise FileError(f"{harmless(path)} is damaged. Delete it, and the host makes a new key.") from error
