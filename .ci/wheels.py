"""Fail if installing on Windows or a Mac would need a compiler: python .ci/wheels.py

uv lists the release of each dependency that an installer would pick, with all of its wheels, and downloads none.
"""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.markers import Marker
from packaging.tags import compatible_tags, cpython_tags, mac_platforms
from packaging.utils import parse_wheel_filename

PROJECT = Path(__file__).parent.parent / "pyproject.toml"
OLDEST_MACOS = (13, 0)
WINDOWS = {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt"}
MACOS = {"sys_platform": "darwin", "platform_system": "Darwin", "os_name": "posix"}
SYSTEMS = {
    "Windows x64": (WINDOWS | {"platform_machine": "AMD64"}, ["win_amd64"]),
    "macOS on Apple silicon": (MACOS | {"platform_machine": "arm64"}, [*mac_platforms(OLDEST_MACOS, "arm64")]),
    "macOS on Intel": (MACOS | {"platform_machine": "x86_64"}, [*mac_platforms(OLDEST_MACOS, "x86_64")]),
}


def claimed_pythons():
    classifiers = tomllib.loads(PROJECT.read_text("utf-8"))["project"]["classifiers"]
    return [(3, int(minor)) for minor in re.findall(r"Python :: 3\.(\d+)", "\n".join(classifiers))]


def resolve(oldest_python):
    command = [sys.executable, "-m", "uv", "pip", "compile", PROJECT, "--quiet", "--extra", "test", "--universal"]
    command += ["--extra", "meaning"]
    command += ["--python-version", "{}.{}".format(*oldest_python), "--format", "pylock.toml"]
    return tomllib.loads(subprocess.check_output(command, encoding="utf-8"))["packages"]


def without_wheel(packages, python, system, platforms):
    version = "{}.{}".format(*python)
    environment = system | {"python_version": version, "python_full_version": f"{version}.0"}
    abi = "cp{}{}".format(*python)
    usable = {*cpython_tags(python, [abi], platforms), *compatible_tags(python, abi, platforms)}
    for package in packages:
        if "marker" not in package or Marker(package["marker"]).evaluate(environment):
            names = [wheel["url"].rpartition("/")[2] for wheel in package.get("wheels", ())]
            if not any(usable & parse_wheel_filename(name)[3] for name in names):
                yield f"{package['name']} {package['version']}"


def main():
    pythons = claimed_pythons()
    packages = resolve(min(pythons))
    missing = [
        f"{package} has no wheel for Python {python[0]}.{python[1]} and {name}."
        for name, (system, platforms) in SYSTEMS.items()
        for python in pythons
        for package in without_wheel(packages, python, system, platforms)
    ]
    if missing:
        sys.exit("\n".join([*missing, "Bound it in pyproject.toml to a release that has one, or replace it."]))
    print(f"{len(packages)} dependencies have wheels for {len(pythons)} Pythons on {', '.join(SYSTEMS)}.")


if __name__ == "__main__":
    main()
