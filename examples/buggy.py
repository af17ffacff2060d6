"""A vehicle: drive over hills. Space is the handbrake."""

import numpy as np

import fliperama as fl
from fliperama.sim.portable import sin


class Dunes(fl.World):
    def start(self) -> None:
        x, y = np.mgrid[-40:41, -40:41] * 2.5
        rim = np.maximum(x * x + y * y - 70**2, 0) / 150
        heights = sin(x / 7) * sin(y / 9) * 1.8 + rim
        self.add(fl.Terrain(heights, 200), color="#e8b86a", body=fl.Static())
        self.car = self.add(fl.Box(1.8, 3.6, 1.1), at=(0, 0, 2), color="red", body=fl.Vehicle())

    def tick(self, player: fl.Player) -> None:
        self.car.drive(player.stick.y, player.stick.x, handbrake=player.held("jump"))


class Look(fl.View):
    def start(self, world: Dunes) -> None:
        self.camera.chase(world.car, distance=9)
        self.hud(lambda: f"{abs(world.car.speed) * 3.6:.0f} km/h")
        self.add(fl.Box(1.5, 1.6, 0.6), at=(0, 0.3, 0.85), color="white", on=world.car)
        for x in (-1, 1):
            for y in (-1.2, 1.2):
                wheel = fl.Cylinder(0.5, 0.4)
                self.add(wheel, (x, y, -0.1), rotation=(0, 90, 0), color="#222633", on=world.car)


game = fl.Game("Buggy", Dunes, view=Look, bot=lambda world: fl.Input(stick=(0.3, 1)))

if __name__ == "__main__":
    game.run()
