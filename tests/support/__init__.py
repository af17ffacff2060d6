"""What the tests share: ways to drive the program, in this process or in a real window."""
