"""These tests undo and redo whole games, so they use the contract tests' lighter client."""

from tests.contract.conftest import embedded_http, http

__all__ = ["embedded_http", "http"]
