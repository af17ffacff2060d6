"""Parents: a moon goes round a planet that goes round a sun."""

import fliperama as fl

PLANETS = ("salmon", 3, 70), ("azure", 5, 40), ("violet", 7.5, 25)


class Orbits(fl.World):
    def start(self) -> None:
        self.add(fl.Sphere(1.4), color="gold", material=fl.Material(emission=1))
        for color, radius, pace in PLANETS:
            arm = self.add(fl.Empty(), rotation=(0, 0, radius * 50), tag="spinning", pace=pace)
            planet = self.add(
                fl.Sphere(0.6), (radius, 0, 0), color=color, parent=arm, tag="spinning", pace=120
            )
            self.add(fl.Sphere(0.2), at=(1.1, 0, 0), parent=planet)

    def tick(self, player: fl.Player) -> None:
        for each in self.all("spinning"):
            each.turn(z=each.pace * self.dt)


class Look(fl.View):
    def start(self, world: Orbits) -> None:
        self.camera.orbit(distance=15, pitch=25)
        self.sky("#060a24", horizon="#141c4a")
        self.ground(None)


game = fl.Game("Orbits", Orbits, view=Look)

if __name__ == "__main__":
    game.run()
