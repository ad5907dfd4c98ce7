"""Computers in network namespaces of their own, each with Syncthing and a copy of the program without its window."""

import os
import subprocess
import time
from pathlib import Path

OPTIONS = """<listenAddress>tcp://0.0.0.0:22000</listenAddress>
<globalAnnounceEnabled>false</globalAnnounceEnabled><localAnnounceEnabled>false</localAnnounceEnabled>
<relaysEnabled>false</relaysEnabled><natEnabled>false</natEnabled><urAccepted>-1</urAccepted>
<crashReportingEnabled>false</crashReportingEnabled><autoUpgradeIntervalH>0</autoUpgradeIntervalH>
<startBrowser>false</startBrowser><reconnectionIntervalS>5</reconnectionIntervalS>"""


def run(*command: object) -> str:
    return subprocess.run([*map(str, command)], check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def make_switch() -> None:
    assert run("ip", "-o", "link", "show", "up") == "", "This must run in a new network namespace"
    run("ip", "link", "add", "switch", "up", "type", "bridge")


class Computer:
    def __init__(self, number: int, scratch: Path, programs: Path) -> None:
        self.address, self.port, self.programs = f"10.99.0.{number}", f"port{number}", programs
        self.home = scratch / f"computer{number}"
        self.folder = self.home / "class"
        (self.folder / ".stfolder").mkdir(parents=True)
        # It keeps the namespace alive until this script ends.
        holder = subprocess.Popen(["unshare", "--net", "cat"], stdin=subprocess.PIPE)
        self.processes = [holder]
        while os.readlink(f"/proc/{holder.pid}/ns/net") == os.readlink("/proc/self/ns/net"):
            time.sleep(0.01)
        self.inside = ["nsenter", "--net", "--target", str(holder.pid)]
        run("ip", "link", "add", self.port, "master", "switch", "type", "veth", "peer", "eth0", "netns", holder.pid)
        run(*self.inside, "ip", "address", "add", f"{self.address}/24", "dev", "eth0")
        for link in ("lo", "eth0"):
            run(*self.inside, "ip", "link", "set", link, "up")
        self.plug(True)
        self.syncthing = [*self.inside, "syncthing", "serve", f"--home={self.home / 'syncthing'}"]
        run(*self.inside, "syncthing", "generate", f"--home={self.home / 'syncthing'}", "--no-default-folder")
        self.device = run(*self.syncthing, "--device-id")
        self.program = self.launch()

    def plug(self, is_in: bool) -> None:
        run("ip", "link", "set", self.port, "up" if is_in else "down")

    def start_syncthing(self, everyone: list["Computer"]) -> None:
        sharers = "".join(f'<device id="{one.device}"/>' for one in everyone)
        devices = "".join(
            f'<device id="{one.device}"><address>tcp://{one.address}:22000</address></device>' for one in everyone
        )
        (self.home / "syncthing" / "config.xml").write_text(
            f'<configuration version="36"><folder id="class" path="{self.folder}" rescanIntervalS="3" '
            f'fsWatcherEnabled="true" fsWatcherDelayS="1">{sharers}</folder>{devices}<gui enabled="false"/>'
            f"<options>{OPTIONS}</options></configuration>"
        )
        command = [*self.syncthing, "--no-browser", "--no-restart", "--no-upgrade"]
        environment = {**os.environ, "STMONITORED": "yes", "HOME": str(self.home)}
        self.processes.append(subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment))

    def launch(self) -> "subprocess.Popen[str]":
        command = [*self.inside, str(self.programs / "test-models"), "act", "obey", str(self.home / "data")]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)

    def kill_and_restart(self) -> None:
        self.program.kill()
        self.program.wait()
        self.program = self.launch()

    def does(self, order: str) -> bool:
        assert self.program.stdin and self.program.stdout
        print(order, file=self.program.stdin)
        answer = self.program.stdout.readline()
        assert answer, "The program ended"
        return answer == "done\n"

    def report(self) -> str:
        return run(self.programs / "pencilgames-tool", "report", "--data-dir", self.folder)

    def stop(self) -> None:
        self.program.terminate()
        self.program.wait()
        for process in reversed(self.processes):
            process.terminate()
            process.wait()
