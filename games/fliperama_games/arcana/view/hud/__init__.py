"""What lies over a run."""
