"""Squad-X: a squad that multiplies through gates, over fifty levels."""
