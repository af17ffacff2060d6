"""What a round looks like. It reads the world and never writes it."""
