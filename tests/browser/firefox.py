"""Headless Firefox, driven by its own protocol, Marionette: Debian has no geckodriver."""
import json
import socket
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any

START_SECONDS = 60
# Port 0 lets it choose one. The rest keep it off the network.
PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "network.captive-portal-service.enabled": False,
               "network.connectivity-service.enabled": False, "network.trr.mode": 5}


class Firefox(ExitStack):
    def start(self, profile: Path) -> None:
        profile.mkdir()
        (profile / "user.js").write_text("".join(f'user_pref("{name}", {json.dumps(value)});\n'
                                                 for name, value in PREFERENCES.items()))
        process = self.enter_context(subprocess.Popen(
            ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile],
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
        self.callback(process.terminate)
        port, deadline = profile / "MarionetteActivePort", time.monotonic() + START_SECONDS
        while not (port.exists() and port.read_text()):
            if time.monotonic() > deadline or process.poll() is not None:
                raise RuntimeError("Firefox did not start")
            time.sleep(0.05)
        link = self.enter_context(socket.create_connection(("127.0.0.1", int(port.read_text()))))
        self.stream = self.enter_context(link.makefile("rwb"))
        self.receive()
        self.send("NewSession")

    def receive(self) -> Any:
        length = b"".join(iter(lambda: self.stream.read(1).strip(b":"), b""))
        return json.loads(self.stream.read(int(length)))

    def send(self, command: str, **parameters: Any) -> Any:
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        if error:
            raise RuntimeError(error)
        return result

    def get(self, url: str) -> None:
        self.send("Navigate", url=url)

    def back(self) -> None:
        self.send("Back")

    def execute_script(self, script: str, *arguments: Any) -> Any:
        return self.send("ExecuteScript", script=script, args=arguments)["value"]
