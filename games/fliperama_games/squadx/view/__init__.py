"""Squad-X as it is seen, heard and steered."""
