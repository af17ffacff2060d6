"""What the player sees and hears of a run, and the menus round it."""
