"""Benchmarks against other libraries. `make bench` runs them; README.md explains them."""
