"""A real host on loopback, and its guests: asyncssh's client, or OpenSSH's."""

import asyncio
import json
import os
import shlex
import shutil
import subprocess
import sys
import threading
import time
from contextlib import AsyncExitStack
from ipaddress import ip_address

import pyte
import pytest

from questbox_cli.host import announcement
from questbox_cli.host.host import Host
from questbox_cli.host.hosted_table import HostedTable
from questbox_cli.host.running import Listening, serving
from questbox_cli.host.ssh.server import asyncssh
from tests.conftest import Outcome
from tools.ssh_client import LOOPBACK, connect

PATIENCE = 60  # seconds: only a failing test waits so long


def until(condition, describe=lambda: ""):
    give_up = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < give_up, f"waited in vain\n{describe()}"
        time.sleep(0.03)
    return found


class Screen:
    """What has reached a guest: `raw` is every byte, and `text` what a terminal shows, or all that a pipe got."""

    def __init__(self, size):
        self.raw = b""
        self.terminal = size and pyte.Screen(*size)
        self._stream = size and pyte.ByteStream(self.terminal)
        self._fed = 0

    @property
    def text(self):
        if not self.terminal:
            return self.raw.decode(errors="replace")
        fresh = self.raw[self._fed :]
        self._fed += len(fresh)
        self._stream.feed(fresh)
        return "\n".join(line.rstrip() for line in self.terminal.display)

    def shows(self, words):
        return words in " ".join(self.text.split())

    def until(self, words):
        checked = [-1]

        def arrived():
            checked.append(len(self.raw))
            return checked[-1] != checked[-2] and self.shows(words)

        until(arrived, lambda: f"for {words!r}:\n{self.text[-3000:]}")
        return self


class Prompt(Screen, asyncssh.SSHClientSession):
    """A session of asyncssh's client."""

    def __init__(self, loop, size):
        super().__init__(size)
        self.closed = False
        self._loop = loop
        if size:
            self.terminal.write_process_input = self.type

    def connection_made(self, chan):
        self.channel = chan

    def data_received(self, data, datatype):
        self.raw += data

    def connection_lost(self, exc):
        self.closed = True

    def type(self, keys):
        self._loop.call_soon_threadsafe(lambda: self.closed or self.channel.write(keys.encode()))
        return self

    def drop(self):
        self._loop.call_soon_threadsafe(self.channel.get_connection().abort)

    def exit_code(self):
        until(lambda: self.closed, lambda: self.text[-3000:])
        return self.channel.get_exit_status()


class OpenSshPrompt(Screen):
    """`ssh` behind a pseudo-terminal of 80 by 24."""

    def __init__(self, words):
        super().__init__((80, 24))
        self.child = pytest.importorskip("pexpect").spawn(words[0], words[1:], dimensions=(24, 80))
        self.child.delaybeforesend = None
        self.terminal.write_process_input = self.type
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        try:
            while chunk := os.read(self.child.child_fd, 65536):
                self.raw += chunk
        except OSError:  # as Linux tells of the end
            pass

    def type(self, keys):
        self.child.send(keys)
        return self

    def drop(self):
        self.child.kill(9)

    def exit_code(self):
        self._reader.join(PATIENCE)
        self.child.close()
        return self.child.exitstatus


class Party:
    """Starts a host and its guests, and ends them all. `hosted` is the document of `host --json`."""

    def __init__(self):
        self.loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self._thread.start()
        self._stack = AsyncExitStack()

    def run(self, awaitable):
        async def wait():
            return await awaitable

        return asyncio.run_coroutine_threadsafe(wait(), self.loop).result(PATIENCE)

    def close(self):
        self.run(self._stack.aclose())
        self.run(self.loop.shutdown_default_executor())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join()
        self.loop.close()

    def host(self, *files):
        """In this process, which is quick."""
        self.server = Host()
        self._serving = AsyncExitStack()
        self._stack.push_async_exit(self._serving)
        self._port = self.run(
            self._serving.enter_async_context(serving(self.server, Listening(ip_address(LOOPBACK), 0)))
        )
        self.add(*files)

    def add(self, *files):
        for file in files:
            self.server.add(HostedTable(file))
        self.hosted = announcement.document(self.server.tables, self._port)

    def stop_host(self):
        self.run(self._serving.aclose())

    def guest(self, player):
        return self.server.guest_for(self.invitation(player)["user"])

    def host_apart(self, *words, port=0):
        """As the command itself."""
        command = [sys.executable, "-m", "questbox_cli", "host", "--json", "--port", str(port), *words]
        child = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self._stack.enter_context(child)
        self._stack.callback(child.kill)
        self.hosted = json.loads(child.stdout.readline())
        return child

    def invitation(self, player, file=None):
        invitations = self.hosted["invitations"]
        return next(each for each in invitations if each["player"] == player and file in (None, each["file"]))

    def connect(self, player=None, file=None, user=None):
        user = self.invitation(player, file)["user"] if user is None else user
        connection = self.run(connect(self.hosted, user))
        self._stack.callback(connection.abort)
        return connection

    def command(self, player, line, stdin="", file=None, **settings):
        connection = self.connect(player, file)
        done = self.run(connection.run(line, input=stdin or None, **settings))
        self.loop.call_soon_threadsafe(connection.close)
        return Outcome(done.exit_status, done.stdout, done.stderr)

    def begin(self, player, line, **settings):
        """A command whose answer is to come later."""
        return self.prompt(player, **{"term": None, "command": line, **settings})

    def prompt(self, player, term="xterm", size=(80, 24), file=None, **settings):
        """Without `term` it asks for no terminal."""
        prompt = Prompt(self.loop, size if term not in (None, "dumb") else None)
        terminal = {"term_type": term, "term_size": size} if term else {}
        opening = self.connect(player, file).create_session(
            lambda: prompt, encoding=None, **terminal, **settings
        )
        self.run(opening)
        return prompt

    def ssh(self, player, *options, trust="accept-new"):
        """The invitation's own line, kept away from the user's ~/.ssh."""
        if not shutil.which("ssh"):
            pytest.skip("OpenSSH's client is not installed")
        first, *rest = shlex.split(self.invitation(player)["command"])
        settings = [
            f"UserKnownHostsFile={os.path.abspath('known_hosts')}",
            "GlobalKnownHostsFile=none",
            "IdentityAgent=none",
            "IdentityFile=none",
            f"StrictHostKeyChecking={trust}",
        ]
        return [first, "-F", "none", *(f"-o{each}" for each in settings), *options, *rest]

    def openssh(self, player, *words, options=(), stdin=""):
        command = [*self.ssh(player, *options), *words]
        done = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=PATIENCE)
        return Outcome(done.returncode, done.stdout, done.stderr)

    def openssh_prompt(self, player, **settings):
        prompt = OpenSshPrompt(self.ssh(player, **settings))
        self._stack.callback(prompt.exit_code)
        self._stack.callback(prompt.drop)
        return prompt
