"""Starts the real program, and sees only what a screen reader sees. It needs the desktop that `run` makes."""

import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from typing import Any

import pyatspi
from gi.repository import GLib

Control = Any
GRIDS = ("Your fleet", "Enemy waters")
PATIENCE_SECONDS = 60


def until(what: str, look: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := look():
            return found
        time.sleep(0.05)
    raise AssertionError(f"Never saw {what}")


def xdotool(*arguments: object) -> None:
    subprocess.run(["xdotool", *map(str, arguments)], check=True, timeout=PATIENCE_SECONDS)


def name_of(control: Control) -> str:
    control.clearCache()
    return str(control.name)


def controls_in(parent: Control) -> Iterator[Control]:
    """Without the cells of the two grids, which are slow to walk."""
    parent.clearCache()
    for child in parent:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            if name_of(child) not in GRIDS:
                yield from controls_in(child)


class Game:
    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(command, env={**os.environ, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"})
        self.heard: list[str] = []
        self.focused = ""
        pyatspi.Registry.registerEventListener(self.hear, "object:state-changed:showing")
        pyatspi.Registry.registerEventListener(self.hear, "object:announcement")
        pyatspi.Registry.registerEventListener(self.follow_focus, "object:state-changed:focused")

    def hear(self, event: Any) -> None:
        if event.type == "object:announcement":
            self.heard.append(str(event.any_data))
        elif event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
            self.heard.append(name_of(event.source))

    def follow_focus(self, event: Any) -> None:
        if event.detail1:
            self.focused = name_of(event.source)

    def controls(self) -> Iterator[Control]:
        assert self.process.poll() is None, f"The program ended with status {self.process.returncode}"
        for program in pyatspi.Registry.getDesktop(0):
            if program is not None and program.get_process_id() == self.process.pid:
                yield from controls_in(program)

    def named(self, pattern: str) -> Control | None:
        return next((one for one in self.controls() if re.fullmatch(pattern, name_of(one))), None)

    def wait_for(self, pattern: str) -> Control:
        return until(pattern, lambda: [found] if (found := self.named(pattern)) is not None else None)[0]

    def wait_to_hear(self, pattern: str) -> str:
        return str(until(pattern, lambda: next((text for text in self.heard if re.search(pattern, text)), None)))

    def press(self, *keys: str) -> None:
        self.heard.clear()
        xdotool("key", *keys)

    def activate(self, title: str) -> None:
        """There is no window manager to do it."""
        xdotool("search", "--sync", "--onlyvisible", "--name", f"^{title}$", "windowfocus", "--sync")

    def stop(self) -> None:
        """Lets the program finish saving."""
        pyatspi.Registry.deregisterEventListener(self.hear, "object:state-changed:showing", "object:announcement")
        pyatspi.Registry.deregisterEventListener(self.follow_focus, "object:state-changed:focused")
        self.process.terminate()
        try:
            self.process.wait(PATIENCE_SECONDS)
        finally:
            self.process.kill()


def click(control: Control) -> None:
    x, y, width, height = control.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
    xdotool("mousemove", x + width // 2, y + height // 2, "click", 1)
