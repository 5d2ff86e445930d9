"""A private network of two computers, made of Linux network namespaces. Nothing in it can reach any other."""

import subprocess
from contextlib import contextmanager

from tests.support.browsers import program, require

HOST_ADDRESS, VIRTUAL_ADDRESS = "10.0.7.20", "192.168.64.1"


class Computer:
    def __init__(self, process):
        self.pid = process.pid
        self.prefix = [program("nsenter"), f"--target={self.pid}", "--user", "--net", "--preserve-credentials"]
        """A command that starts with these words runs on it."""

    def ip(self, *lines):
        subprocess.run([*self.prefix, program("ip"), "-batch", "-"], input="\n".join(lines), text=True, check=True)


@contextmanager
def _computer(*command):
    """It lasts for as long as `cat` waits for input."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*command, "--net", "sh", "-c", "echo ready && cat"], **pipes) as process:
        require(process.stdout.readline(), "permission to make network namespaces")
        yield Computer(process)


@contextmanager
def host_and_guest():
    """The host also has a bridge for virtual machines, which the guest cannot reach."""
    unshare = program("unshare")
    with _computer(unshare, "--map-root-user") as host, _computer(*host.prefix, unshare) as guest:
        host.ip(
            "link set lo up",
            "link add bridge100 type veth peer name machine0",
            f"address add {VIRTUAL_ADDRESS}/24 dev bridge100",
            "link set bridge100 up",
            f"link add en0 type veth peer name wlan0 netns {guest.pid}",
            f"address add {HOST_ADDRESS}/24 dev en0",
            "link set en0 addrgenmode none",
            "link set en0 up",
        )
        # An IPv6 address would arrive a second or two late, and Chromium drops its requests when an address changes.
        guest.ip("link set wlan0 addrgenmode none")
        guest.ip("link set lo up", "address add 10.0.7.31/24 dev wlan0", "link set wlan0 up")
        yield host, guest
