"""A whole game as a blind player has it: real keys in, and only what AT-SPI carries out."""

import os
import re
import subprocess
from contextlib import ExitStack

import pytest
from jeepney import DBusAddress, MatchRule, message_bus, new_method_call

from tests.running import COMMAND, PATIENCE, eventually, program, started, x_server

open_dbus_connection = pytest.importorskip("jeepney.io.blocking").open_dbus_connection
QUIET = {"stderr": subprocess.DEVNULL}


class Reader:
    def __init__(self, bus, events, env):
        self._bus, self._events, self._env = bus, events, env

    def call(self, target, interface, method, signature=None, *body):
        address = DBusAddress(target[1], target[0], interface)
        return self._bus.send_and_get_reply(new_method_call(address, method, signature, body)).body

    def read(self, target, name):
        interface = "org.a11y.atspi.Accessible"
        return self.call(target, "org.freedesktop.DBus.Properties", "Get", "ss", interface, name)[
            0
        ][1]

    def xdotool(self, *words):
        command = [program("xdotool"), *words]
        return subprocess.run(command, env=self._env, capture_output=True, text=True).stdout

    def hear(self, pattern):
        """Wait for a focused cell's name, or a new description, that matches."""
        while True:
            event = self._bus.recv_until_filtered(self._events, timeout=PATIENCE)
            source = event.header.fields[7], event.header.fields[1]
            if event.body[:2] == ("focused", 1):
                spoken = self.read(source, "Name")
            elif event.body[0] == "accessible-description":
                spoken = self.read(source, "Description")
            else:
                continue
            if found := re.search(pattern, spoken):
                return found


@pytest.fixture
def reader(tmp_path_factory):
    with ExitStack() as stack:
        env = os.environ | stack.enter_context(x_server())
        env |= {
            "XDG_RUNTIME_DIR": str(tmp_path_factory.mktemp("run")),
            "GSETTINGS_BACKEND": "memory",
        }
        daemon = [program("dbus-daemon"), "--session", "--print-address"]
        session = stack.enter_context(started(daemon, stdout=subprocess.PIPE, env=env, **QUIET))
        env["DBUS_SESSION_BUS_ADDRESS"] = session.stdout.readline().strip()
        launcher = [program("at-spi-bus-launcher"), "--launch-immediately"]
        stack.enter_context(started(launcher, env=env, **QUIET))
        with open_dbus_connection(env["DBUS_SESSION_BUS_ADDRESS"]) as bus:
            eventually(
                lambda: bus.send_and_get_reply(message_bus.NameHasOwner("org.a11y.Bus")).body[0]
            )
            (address,) = Reader(bus, None, env).call(
                ("org.a11y.Bus", "/org/a11y/bus"), "org.a11y.Bus", "GetAddress"
            )
        bus = stack.enter_context(open_dbus_connection(address))
        rule = MatchRule(type="signal", interface="org.a11y.atspi.Event.Object")
        bus.send_and_get_reply(message_bus.AddMatch(rule))
        reader = Reader(bus, stack.enter_context(bus.filter(rule, bufsize=10_000)), env)
        registry = "org.a11y.atspi.Registry"
        reader.call(
            (registry, "/org/a11y/atspi/registry"), registry, "RegisterEvent", "s", "object:"
        )
        env["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
        stack.enter_context(started([*COMMAND, "--level", "best"], env=env))
        window = eventually(lambda: reader.xdotool("search", "--onlyvisible", "--name", "Classic"))
        root = registry, "/org/a11y/atspi/accessible/root"
        eventually(lambda: reader.call(root, "org.a11y.atspi.Accessible", "GetChildren")[0])
        reader.xdotool("windowfocus", "--sync", window.strip())
        yield reader


def test_a_blind_player_can_play_a_whole_game(reader):
    reader.xdotool("key", "Left")
    reader.hear("^a2, empty$")
    reader.xdotool("key", "Return")
    reply = reader.hear(r"Zed played (\w)(\d)\. Your turn")
    reader.xdotool("key", "Return")
    reader.hear("a2 is taken")
    reader.xdotool("key", *reply.groups())
    reader.hear(f"^{reply[1]}{reply[2]}, O$")
    heard = "Your turn"
    while "Your turn" in heard:
        reader.xdotool("key", "ctrl+h")
        reader.hear(r"^(?!Looking|[abc][123])")
        reader.xdotool("key", "ctrl+h")
        reader.xdotool("key", *reader.hear(r"^([abc])([123]) ").groups(), "Return")
        heard = reader.hear("Your turn|draw:|wins")[0]
    assert heard == "draw:"


def test_each_place_is_reached_by_its_key_and_speaks(reader):
    for keys, heard in (
        ("ctrl+j", "^Next: Win 1"),
        ("Return", "two in a line.*Where do you win"),
        ("c 3 Return", "Three in a row!"),
        ("ctrl+2", "X to move"),
        ("ctrl+1", "^Moves$|^Start$"),
        ("ctrl+3", "(?i)search|tree"),
        ("ctrl+0", "you are X"),
    ):
        reader.xdotool("key", *keys.split())
        assert reader.hear(f"(?s){heard}" if heard[0] != "(" else heard)
