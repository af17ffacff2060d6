"""What the city looks like. It reads the world and never writes it."""
