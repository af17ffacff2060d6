"""Rigid bodies: click to throw a ball at a wall of blocks."""

import fliperama as fl

COLORS = "red", "orange", "gold", "green", "azure", "violet"


class Cannon(fl.World):
    def start(self) -> None:
        self.add(fl.Plane(200), color="beige", body=fl.Static())
        for row, color in enumerate(COLORS):
            for column in range(6 - row):
                at = (column + row / 2 - 2.5) * 1.05, 0, row + 0.5
                self.add(fl.Box(1), at, color=color, body=fl.Rigid(mass=2))

    def tick(self, player: fl.Player) -> None:
        if player.pressed("click") and player.aim:
            ball = self.add(fl.Sphere(0.5), player.eye, color="gray", body=fl.Rigid(mass=20))
            ball.velocity = player.aim * 30
            self.after(4, ball.remove)


class Look(fl.View):
    def start(self, world: Cannon) -> None:
        self.camera.fixed(at=(5, -13, 4), look_at=(0, 0, 2.5))


def bot(world: Cannon) -> fl.Input:
    return fl.Input(click=round(world.time * 30) % 60 == 25, eye=(0, -12, 3), aim=(0, 1, 0.03))


game = fl.Game("Cannon", Cannon, view=Look, bot=bot)

if __name__ == "__main__":
    game.run()
