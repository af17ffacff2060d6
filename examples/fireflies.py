"""Lights: three colored lamps circle a ring of stones at night."""

import fliperama as fl

COLORS = "orange", "cyan", "pink"


class Clearing(fl.World):
    def start(self) -> None:
        for n in range(9):
            spoke = self.add(fl.Empty(), rotation=(0, 0, 40 * n))
            self.add(fl.Box(0.8, 1.2, 2.4), at=(5, 0, 1.2), parent=spoke)
        for n, color in enumerate(COLORS):
            arm = self.add(fl.Empty(), rotation=(0, 0, 120 * n), tag="arm")
            glowing = fl.Material(emission=1)
            self.add(fl.Sphere(0.15), at=(3, 0, 1), color=color, material=glowing, parent=arm)
            self.add(fl.PointLight(color, range=6), at=(3, 0, 1), parent=arm)

    def tick(self, player: fl.Player) -> None:
        self.all("arm").turn(z=40 * self.dt)


class Look(fl.View):
    def start(self, world: Clearing) -> None:
        self.camera.orbit(distance=14, pitch=35)
        self.sky("#060a24", horizon="#141c4a")
        self.sun("#8fa4ff", brightness=0.15)
        self.ground("#9aa89a")


game = fl.Game("Fireflies", Clearing, view=Look)

if __name__ == "__main__":
    game.run()
