"""How a maker's world is shown and played: its view, cameras, controls and screens."""
