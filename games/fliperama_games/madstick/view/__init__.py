"""What a fight looks like. It reads the world and never writes it."""
