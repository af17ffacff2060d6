"""The synthesiser: pure functions from numbers to samples."""
