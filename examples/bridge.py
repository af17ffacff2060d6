"""Joints: roll a heavy ball over a bridge of hinged planks."""

import fliperama as fl

PLANKS = 10


class Bridge(fl.World):
    def start(self) -> None:
        for x in (-8, 8):
            self.add(fl.Box(6, 6, 8), at=(x, 0, -4), color="green", body=fl.Static())
        last = None
        for n in range(PLANKS):
            plank = self.add(
                fl.Box(0.9, 3, 0.2), at=(n - 4.5, 0, -0.1), color="brown", body=fl.Rigid(mass=8)
            )
            self.join(plank, last, fl.Hinge(at=(n - 5, 0, -0.1), axis=(0, 1, 0)))
            last = plank
        self.join(plank, None, fl.Hinge(at=(5, 0, -0.1), axis=(0, 1, 0)))
        self.ball = self.add(fl.Sphere(0.9), at=(-2, 0, 3), color="red", body=fl.Rigid(mass=40))

    def tick(self, player: fl.Player) -> None:
        self.ball.force(player.move * 400)
        if self.ball.z < -15:
            self.ball.position, self.ball.velocity = (-2, 0, 3), (0, 0, 0)


class Look(fl.View):
    def start(self, world: Bridge) -> None:
        self.camera.orbit(distance=15, pitch=20, heading=20)


game = fl.Game("Bridge", Bridge, view=Look)

if __name__ == "__main__":
    game.run()
