"""The rules of a round. Pure and deterministic."""
