"""Benchmarks, run by `make bench`. They report figures; no test depends on them."""
