"""A maker's rules: the world, its entities, timers and input. `fliperama` exports the names."""
