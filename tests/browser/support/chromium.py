"""Finds and starts the Chromium that is installed on this machine."""

import os
import shutil

NAMES = (
    # Preferred: full Chromium spends more CPU on its window than on our page, even when headless.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# Browsers trust localhost as they would HTTPS. This name behaves like a plain LAN address.
LAN_NAME = "laptop.test"
# For tests, but not for benchmarks. A test's page closes before optimised code repays its
# compilation, and fewer threads and processes exchange fewer messages.
LOW_CPU_FLAGS = (
    "--js-flags=--no-maglev --no-turbofan --no-wasm-tier-up --no-wasm-dynamic-tiering"
    " --single-threaded --min-semi-space-size=32",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
)


def installed():
    return next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *NAMES))), None)


def launch(playwright, *extra_flags):
    rules = f"MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = [f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-quic"]
    return playwright.chromium.launch(executable_path=installed(), args=[*flags, *extra_flags])
