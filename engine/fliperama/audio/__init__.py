"""Synthesiser and sequencer (pure), and the mixer that plays them."""
