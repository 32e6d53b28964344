"""Starts the WebKit that is installed on this machine, and speaks W3C WebDriver to it."""

import json
import shutil
from contextlib import contextmanager, suppress
from subprocess import DEVNULL, PIPE, Popen
from urllib.error import HTTPError

from tests.processes import MAX_WAIT_SECONDS, Process, free_port, open_url

# No window is narrower than 447 px, so a phone's width needs a zoom.
ZOOM = 1.5
SETTINGS = {
    "GDK_BACKEND": "x11",
    "GDK_DPI_SCALE": str(ZOOM),
    # An emulated graphics card would take most of the time. Screenshots need the compositor back.
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}


def installed():
    return shutil.which("WebKitWebDriver") and shutil.which("Xvfb")


class Driver(Process):
    ready_message = ""

    def __init__(self, display):
        port = free_port()
        env = {"DISPLAY": display, **SETTINGS}
        super().__init__(["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"], port, env)

    def is_responding(self):
        with suppress(OSError):
            return self.send("/status")["ready"]
        return False

    def send(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        try:
            with open_url(f"http://127.0.0.1:{self.port}{path}", data, MAX_WAIT_SECONDS) as reply:
                return json.load(reply)["value"]
        except HTTPError as error:
            raise AssertionError(f"{error.read().decode()} for {path} {body}") from None


@contextmanager
def launch():
    """Starts a browser with its own display and storage. Yields a function that sends commands."""
    command = "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1600x24"
    with Popen(command, stdout=PIPE, stderr=DEVNULL) as display:
        try:
            with Driver(f":{int(display.stdout.readline())}") as driver:
                session = driver.send("/session", {"capabilities": {}})["sessionId"]
                yield lambda path, body=None: driver.send(f"/session/{session}{path}", body)
        finally:
            display.terminate()
