#!/usr/bin/env python3
"""Writes order.ld: the functions that a launch runs, then those of the first moments of each game.

    CARGO_PROFILE_RELEASE_STRIP=false cargo build --release
    build/order.py target/release/blockcade

It needs valgrind. A list that is out of date costs a little speed and memory, and nothing else.
"""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import tempfile
import termios
from pathlib import Path

UP, DOWN, RIGHT, ENTER, ERASE, CTRL_C = "\x1b[A", "\x1b[B", "\x1b[C", "\r", "\x7f", "\x03"
CONFIG = "[sound]\nmusic = false\neffects = false\n"
# Arguments and keys. Each group lies together, the earlier first.
GROUPS: list[list[tuple[str, list[str]]]] = [
    [("", ["", "", DOWN, RIGHT, RIGHT, RIGHT, RIGHT, DOWN, UP, UP])] * 2,
    [("", [str(game), ENTER, ENTER, ENTER, *"aeio12", ERASE]) for game in range(1, 6)] * 2,
]


def functions_run(binary: str, home: Path, arguments: str, keys: list[str]) -> set[str]:
    terminal, own_end = pty.openpty()
    fcntl.ioctl(own_end, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
    profile = home / "profile"
    valgrind = ["valgrind", "-q", "--tool=callgrind", "--demangle=no", f"--callgrind-out-file={profile}"]
    variables = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
    program = subprocess.Popen(
        [*valgrind, binary, *arguments.split()],
        env={"PATH": os.environ["PATH"], "HOME": str(home), **variables},
        stdin=own_end,
        stdout=own_end,
        start_new_session=True,
    )
    select.select([terminal], [], [])
    for key in [*keys, CTRL_C]:
        # Until the screen rests, or for a few frames if it never does.
        for _ in range(20):
            if not select.select([terminal], [], [], 0.25)[0]:
                break
            os.write(terminal, b"\x1b[?62c" * os.read(terminal, 1 << 16).count(b"\x1b[c"))
        os.write(terminal, key.encode())
    while program.poll() is None:
        if select.select([terminal], [], [], 0.1)[0]:
            os.read(terminal, 1 << 16)
    return set(re.findall(r"^c?fn=\(\d+\) (_[ZR][\w$.]+)", profile.read_text(), re.MULTILINE))


def aliases(binary: str) -> dict[str, list[str]]:
    """Functions with the same code are merged, and lie under the name of any one of them."""
    by_address: dict[str, list[str]] = {}
    for line in subprocess.check_output(["nm", "--defined-only", binary], text=True).splitlines():
        address, _, name = line.split()
        by_address.setdefault(address, []).append(name)
    return {name: names for names in by_address.values() for name in names}


def pattern(symbol: str) -> str:
    """Without the hashes, which change with every compiler and version."""
    symbol = re.sub(r"((?<=17h)[0-9a-f]{16}E)?(\.llvm)?(\.\d+)?$", "", symbol, count=1)
    return re.sub(r"Cs[0-9A-Za-z]+_", "Cs*_", symbol) + "*"


def main(binary: str) -> None:
    lines: list[str] = ["*(.text.unlikely.*)"]
    known: set[str] = set()
    names_of = aliases(binary)
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, ".config/blockcade/config.toml")
        config.parent.mkdir(parents=True)
        config.write_text(CONFIG)
        # A returning player, whose scores are read at every launch.
        export = Path(__file__).parent.parent / "tests/format-1/export.toml"
        subprocess.run([binary, "import", export], env={"HOME": folder}, check=True)
        for group in GROUPS:
            names = {name for play in group for name in functions_run(binary, Path(folder), *play)}
            run = {pattern(alias) for name in names for alias in names_of.get(name, [])}
            lines += ["*(", *(f".text.{name}" for name in sorted(run - known)), ")"]
            known |= run
    script = ["/* Written by order.py. */", "SECTIONS { .text.first : {", *lines, "} } INSERT BEFORE .text;"]
    Path(__file__).with_name("order.ld").write_text("\n".join(script) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
