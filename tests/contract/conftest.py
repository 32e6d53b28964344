"""These tests play whole games, so they use the lighter client."""

import pytest

from tests.wsgi_client import WsgiClient


@pytest.fixture
def http(http):
    return WsgiClient(http.application)


@pytest.fixture
def embedded_http(embedded_http):
    return WsgiClient(embedded_http.application)
