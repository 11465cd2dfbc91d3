"""A folder that looks like a fresh Raspberry Pi OS card. Nothing here reaches outside it."""

import shutil
from pathlib import Path

from hopbox.system.install.target import Target

BOOT = Path(__file__).parent / "boot"


class ScratchPi:
    def __init__(self, root):
        self.root = root
        self.commands = []
        self.failing = None  # a command with this word in it fails
        shutil.copytree(BOOT, root / "boot/firmware")
        self.write("/etc/group", "dialout:x:20:maker\naudio:x:29:maker\ngpio:x:993:maker\n")
        self.write(
            "/var/lib/dpkg/status",
            "Package: python3-venv\nStatus: install ok installed\n\n"
            "Package: espeak-ng\nStatus: deinstall ok config-files\n\n"
            "Package: espeak-ng-data\nStatus: install ok installed\n\n",
        )

    def target(self, dry_run=False):
        self.commands.clear()
        return Target(self.root, self._run, dry_run)

    def path(self, name):
        return self.root / name.lstrip("/")

    def read(self, name):
        return self.path(name).read_bytes().decode()

    def write(self, name, text):
        self.path(name).parent.mkdir(parents=True, exist_ok=True)
        self.path(name).write_bytes(text.encode())

    def snapshot(self):
        """Differs if any file was touched, even to write the same bytes."""
        return {
            path: (
                path.readlink() if path.is_symlink() else path.is_file() and path.read_bytes(),
                path.lstat().st_ino,
                path.lstat().st_mtime_ns,
            )
            for path in self.root.rglob("*")
        }

    def _run(self, command):
        """Leaves the traces that the real commands leave. The rig runs the real ones."""
        self.commands.append(" ".join(command))
        if self.failing in command:
            return 1
        if command[0] == "apt-get" and "install" in command:
            names = command[command.index("--no-install-recommends") + 1 :]
            added = "".join(f"Package: {name}\nStatus: install ok installed\n\n" for name in names)
            self.write("/var/lib/dpkg/status", self.read("/var/lib/dpkg/status") + added)
        elif "venv" in command:
            self.write(f"{command[-1]}/bin/hopbox", "")
        elif command[0] == "systemd-sysusers":
            rows = [line.split() for line in self.read(command[1]).splitlines()]
            joined = [f"{row[2]}:x:900:maker,{row[1]}\n" for row in rows if row[0] == "m"]
            self.write("/etc/group", "".join(joined))
        return 0
