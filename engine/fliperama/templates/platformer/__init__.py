"""Islands over lava, with a character, crates and a lift."""
