"""Mad Stick: a side-scrolling shooter in which everyone is a ragdoll."""
