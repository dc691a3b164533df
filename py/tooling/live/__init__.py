"""A simulation of live play on a fake clock, for tests and benchmarks."""
