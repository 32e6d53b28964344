"""The store for deployments: any number of server processes on one Redis."""

from api.stores.redis.store import RedisStore

__all__ = ["RedisStore"]
