"""The HUD of a run."""
