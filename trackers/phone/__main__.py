"""Prints the list of games in each language, so the static site starts without the rules."""

from trackers.core.languages import LANGUAGES
from trackers.phone.memory_log import dump_json
from trackers.phone.worker_api import BY_ID, PhoneHost
from trackers.service.router import answer

hosts = (PhoneHost(BY_ID, language, {}) for language in LANGUAGES)
print(dump_json({host.language: answer(host, "GET", "/games").content for host in hosts}))
