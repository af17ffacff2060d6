"""Tools for developers: gallery, inspection and benchmarks."""
