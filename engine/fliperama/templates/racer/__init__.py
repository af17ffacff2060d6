"""Three laps, with rivals and a ghost."""
