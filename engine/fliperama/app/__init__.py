"""The window, the frame loop, scenes, settings and the contract that a title fulfils."""
