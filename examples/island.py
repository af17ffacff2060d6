"""Shaders: assets/water.frag colors the sea, and assets/wind.vert sways the trees."""

import fliperama as fl


class Island(fl.World):
    def start(self) -> None:
        self.add(fl.Plane(400), shader="water.frag")
        self.add(fl.Sphere(1), scale=(3.2, 3.2, 0.6), color="#f7d68a")
        for _ in range(7):
            x, y = self.random().uniforms(2, -1.7, 1.7)
            self.add(fl.Cone(0.5, 2), at=(x, y, 1.4), color="green", shader="wind.vert")


class Look(fl.View):
    def start(self, world: Island) -> None:
        self.camera.orbit(distance=11, pitch=22)
        self.ground(None)


game = fl.Game("Island", Island, view=Look)

if __name__ == "__main__":
    game.run()
