"""Columns: ten thousand cubes are moved and colored by three lines of numpy."""

import numpy as np

import fliperama as fl

DEEP, CREST = np.array([0.1, 0.3, 0.8]), np.array([0.6, 1.0, 0.9])


class Ripples(fl.World):
    def start(self) -> None:
        x, y = np.mgrid[-50:50, -50:50].reshape(2, -1) / 2
        self.add_many(fl.Box(0.46), np.column_stack([x, y, 0 * x]), radius=np.sqrt(x * x + y * y))

    def tick(self, player: fl.Player) -> None:
        cubes = self.all()
        height = fl.sim.portable.sin(cubes.radius * 0.7 - self.time * 3) / 2 + 0.5
        cubes.z = height * 2
        cubes.color = DEEP + np.outer(height, CREST - DEEP)


class Look(fl.View):
    def start(self, world: Ripples) -> None:
        self.camera.orbit(distance=34, pitch=35)


game = fl.Game("Ripples", Ripples, view=Look)

if __name__ == "__main__":
    game.run()
