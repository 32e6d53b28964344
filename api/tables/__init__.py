"""The server's tables: access, storage, upgrades and event streams."""
