"""Prints the list of games in each language, so that a site's first screen needs no rules."""

from trackers.core.languages import LANGUAGES
from trackers.phone.memory_log import text_of
from trackers.phone.worker_api import BY_ID, PhoneHost
from trackers.service.router import answer

hosts = (PhoneHost(BY_ID, language, {}) for language in LANGUAGES)
print(text_of({host.language: answer(host, "GET", "/games").content for host in hosts}))
