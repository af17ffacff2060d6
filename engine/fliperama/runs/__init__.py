"""Matches, their replays, and headless bot runs."""
