"""A 2D game, with sprites that are drawn in code: swim about and eat the stars."""

import fliperama as fl
from fliperama.mesh import BLACK, WHITE, Drawing, rgb, shapes


def fish() -> Drawing:
    art = Drawing().fill(shapes.polygon((-0.5, 0), (-1.4, 0.6), (-1.4, -0.6)), rgb(0xE8651F))
    art.fill(shapes.oval((0, 0), (1, 0.65)), rgb(0xFF8A24))
    return art.fill(shapes.oval((0.5, 0.15), 0.2), WHITE).fill(
        shapes.oval((0.56, 0.15), 0.1), BLACK
    )


def star() -> Drawing:
    return Drawing().fill(shapes.star((0, 0), 1, 0.45), rgb(0xFFD23F))


class Pond(fl.World):
    def start(self) -> None:
        self.fish = self.add(fl.Sprite(fish, 1.2))
        for _ in range(12):
            at = self.random().uniform(-7, 7), self.random().uniform(-3.5, 3.5)
            self.add(fl.Sprite(star, 0.7), at, tag="star")

    def tick(self, player: fl.Player) -> None:
        self.fish.position += player.move * 6 * self.dt
        if player.move.x:
            self.fish.scale = (1 if player.move.x > 0 else -1, 1, 1)
        self.all("star").turn(z=40 * self.dt)
        for each in self.fish.touching("star"):
            each.remove()
        if not self.all("star"):
            self.win(seconds=self.time)


class Look(fl.View):
    def start(self, world: Pond) -> None:
        self.sky("#12609e")


game = fl.Game("Sprites", Pond, view=Look, best=fl.Lowest("seconds"))

if __name__ == "__main__":
    game.run()
