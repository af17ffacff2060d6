"""A model made in code, with a joint and an animation."""

import math

import fliperama as fl
from fliperama.mesh import Clip, Model, Move, Skeleton, join, rgb, solids

HUB = (0, -1.3, 3.6)


def windmill() -> Model:
    skeleton = Skeleton()
    hub = skeleton.add("hub", HUB)
    tower = solids.cylinder(1.3, 4, rgb(0xFFF4DC), top_radius=0.9).placed((0, 0, 2))
    roof = solids.cylinder(1.2, 1.2, rgb(0xD9573E), top_radius=0).placed((0, 0, 4.6))
    sail = solids.box((0.6, 0.08, 2.4), rgb(0xA86B3C)).placed((0.2, 0, 1.4))
    sails = join(*(sail.placed(HUB, roll=n * math.pi / 2) for n in range(4)))
    turning = Clip("idle", 5, lambda phase: {hub: Move(roll=math.tau * phase)})
    return Model(join(tower, roof, sails.on(hub)), skeleton, (turning,))


class Farm(fl.World):
    def start(self) -> None:
        for x, y in ((0, 0), (-7, 6), (8, 9)):
            self.add(windmill, at=(x, y, 0), rotation=(0, 0, 20))


class Look(fl.View):
    def start(self, world: Farm) -> None:
        self.camera.orbit((0, 0, 3), distance=13, pitch=8)


game = fl.Game("Windmill", Farm, view=Look)

if __name__ == "__main__":
    game.run()
