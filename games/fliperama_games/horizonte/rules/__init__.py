"""The rules of the city. Pure and deterministic."""
