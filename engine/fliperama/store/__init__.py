"""The player's profile: versioned documents in one SQLite file."""
