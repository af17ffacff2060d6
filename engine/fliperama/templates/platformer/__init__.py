"""Coins to collect, and balls to jump over."""
