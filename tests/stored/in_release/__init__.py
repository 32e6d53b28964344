"""Scripts that run against an old release's code, so their imports use its module names."""
