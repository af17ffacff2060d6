"""A tower defense: hold a winding road against thousands of creeps, which move as columns."""

import numpy as np

import fliperama as fl
from fliperama import ui
from fliperama.mesh import WHITE, Mesh, join, rgb, solids

ROAD = np.array([(-18, -12, -12, -4, -4, 4, 4, 14, 14), (8, 8, -6, -6, 6, 6, -6, -6, 6), [0] * 9])
MARKS = np.append(0, np.abs(np.diff(ROAD)).sum(axis=0).cumsum())  # meters to each bend
WAVES = [(150, 4, "pink"), (400, 8, "red"), (900, 16, "orange"), (2800, 22, "violet")]
PRICES, REACH = {"cannon": 50, "frost": 40}, 5


def along(meters: np.ndarray) -> np.ndarray:
    return np.column_stack([np.interp(meters, MARKS, axis) for axis in ROAD])


def creep() -> Mesh:
    return solids.sphere((0.17, 0.17, 0.22), WHITE, sides=5).placed((0, 0, 0.25))


def turret(color: int, top: Mesh) -> Mesh:
    wall = solids.cylinder(0.8, 1.4, rgb(0xD9D4C7), top_radius=0.6).placed((0, 0, 0.7))
    return join(wall, solids.cylinder(0.8, 0.3, rgb(color)).placed((0, 0, 1.5)), top)


def cannon() -> Mesh:
    return turret(0xE8553A, solids.tube([(0, 0, 1.9), (0, -0.9, 2.2)], [0.4, 0.25], rgb(0x4A5270)))


def frost(color: int = 0x9FEAFF) -> Mesh:
    return turret(0x3A8FE8, solids.lathe([(0, 1.6), (0.5, 2.3), (0, 3.3)], rgb(color), 5).glowing())


def pine() -> Mesh:
    return solids.lathe([(0, 0), (1, 0.3), (0.4, 1.4), (0.7, 1.4), (0, 2.8)], rgb(0x2F8F55), 7)


class Siege(fl.World):
    def start(self) -> None:
        self.gold: float = 100 + 10 * min(self.saved.setdefault("stars", 0), 10)
        self.lives, self.wave, self.kills, self.waiting, self.kind = 20, 0, 0, 0, "cannon"
        self.ring = self.add(fl.Cylinder(REACH, 0.1), material=fl.Material(opacity=0.25))
        for n in range(len(WAVES)):
            self.after(6 + 25 * n, self.next_wave)

    def next_wave(self) -> None:
        self.waiting = WAVES[self.wave][0]
        self.wave += 1

    def site(self, point: fl.Vec3) -> fl.Vec3 | None:
        """The square under a point, if a tower can be built there now."""
        at = fl.Vec3(2 * round(point.x / 2), 2 * round(point.y / 2), 0)
        road = np.linalg.norm(along(np.arange(MARKS[-1] + 1)) - at, axis=1).min() < 1.9
        taken = (self.all("tower").distance_to(at) < 1).any()
        return None if road or taken or self.gold < PRICES[self.kind] else at

    def tick(self, player: fl.Player) -> None:
        self.kind = next((kind for kind in PRICES if player.pressed(kind)), self.kind)
        at = None if player.point is None else self.site(player.point)
        self.ring.visible = at is not None
        if at is not None:
            self.ring.position = at
            if player.pressed("click"):
                self.build(at)
        if self.waiting:
            self.spawn()
        if creeps := self.all("creep"):
            self.march(creeps)
        if self.lives <= 0:
            self.lose(kills=self.kills, wave=self.wave)
        elif self.wave == len(WAVES) and not self.waiting and not creeps:
            self.saved["stars"] += 1 + self.lives // 10
            self.win(kills=self.kills, lives=self.lives, stars=self.saved["stars"])

    def build(self, at: fl.Vec3) -> None:
        self.gold -= PRICES[self.kind]
        tower = self.add(cannon if self.kind == "cannon" else frost, at, tag="tower", scale=0)
        self.tween(tower, 0.3, scale=1, ease="back")
        self.every(1, self.shoot if self.kind == "cannon" else self.freeze, tower)
        self.emit("build", at=at)

    def spawn(self) -> None:
        size, health, color = WAVES[self.wave - 1]
        count = min(self.waiting, 1 + size // 450)
        self.waiting -= count
        # Each keeps a lane and a pace of its own, so the crowd spreads over the road.
        lanes = self.random().uniforms(3 * count, -1, 1).reshape(-1, 3) * (1, 1, 0)
        self.add_many(
            creep,
            lanes + ROAD[:, 0],
            color=color,
            tag="creep",
            pace=self.random().uniforms(count, 2, 4.5),
            health=health,
            walked=0.0,
            chill=0.0,
            lane=lanes,
        )

    def march(self, creeps: fl.Group) -> None:
        creeps.chill -= self.dt
        creeps.walked += creeps.pace * np.where(creeps.chill > 0, 0.5, 1) * self.dt
        creeps.position = along(creeps.walked) + creeps.lane
        if through := creeps[creeps.walked >= MARKS[-1]]:
            self.lives = max(0, self.lives - len(through))
            self.emit("breach")
            through.remove()

    def near(self, entity: fl.Entity, radius: float) -> fl.Group:
        return self.all("creep")[self.all("creep").distance_to(entity) < radius]

    def freeze(self, tower: fl.Entity) -> None:
        if creeps := self.near(tower, REACH):
            creeps.chill = 1.5
            self.emit("freeze", at=tower)

    def shoot(self, tower: fl.Entity) -> None:
        if creeps := self.near(tower, REACH):
            target = creeps[int(creeps.walked.argmax())].position
            tower.face(tower.toward(target))
            ball = self.add(fl.Sphere(0.25), tower.position + (0, 0, 2), color="black")
            self.tween(ball, 0.2, position=target, ease="linear", then=lambda: self.blast(ball))

    def blast(self, ball: fl.Entity) -> None:
        hit = self.near(ball, 2.2)
        hit.health -= 2
        dead = hit[hit.health <= 0]
        self.kills += len(dead)
        self.gold += len(dead) / (1 + self.wave / 2)
        self.emit("blast", at=ball.position)
        dead.remove()
        ball.remove()


class Look(fl.View):
    def start(self, world: Siege) -> None:
        self.camera.orthographic(21, 40, target=(-1, 0, 0), pitch=55)
        self.ground("#7cc25e")
        for a, b in zip(ROAD.T, ROAD.T[1:], strict=False):
            self.add(fl.Plane(*abs(b - a)[:2] + 2.6), (a + b) / 2 + (0, 0, 0.02), color="#e6cd94")
        self.add(lambda: frost(0xFFD23F), ROAD[:, -1], scale=1.8)  # the keep
        turn = np.arange(90) * 2.4
        wood = np.column_stack([np.cos(turn) * 22, np.sin(turn) * 14, 0 * turn])
        self.add_many(pine, wood * (1 + turn[:, None] % 1 / 3), scale=0.8 + turn % 0.5)
        self.hud(lambda: f"Gold {int(world.gold)}", lambda: f"Lives {world.lives}")
        self.hud(lambda: f"Wave {world.wave} of 4" if world.wave else "Build!", at="top")
        self.hud(ui.Panel(ui.Row(*(self.button(world, k) for k in PRICES), gap=8)), at="bottom")
        self.sounds(build=fl.sounds.COIN, blast=fl.sounds.HIT, breach=fl.sounds.BOOM)
        self.on("blast", lambda event: self.burst(event.at, "orange", 2))
        self.on("freeze", lambda event: self.burst(event.at, "cyan", REACH))
        self.on("breach", lambda event: self.shake())

    def button(self, world: Siege, kind: str) -> ui.Widget:
        text = f"{kind.title()} {PRICES[kind]}"
        return ui.Segment(text, lambda: world.kind == kind, lambda: self.press(kind), 18)


def bot(world: Siege) -> fl.Input:
    kind = "frost" if len(world.all("tower")) % 6 == 5 else "cannon"
    spots = (fl.Vec3(x, y, 0) for y in (-2, 2, 0, -4, 4) for x in (0, -8, 8, 10, 2, -6, -2, 6, 12))
    at = next((spot for spot in spots if world.site(spot) is not None), None)
    switch = kind if kind != world.kind else None
    return fl.Input(
        click=at is not None, point=at, cannon=switch == "cannon", frost=switch == "frost"
    )


KEYS = [fl.Action("cannon", keys=("1",)), fl.Action("frost", keys=("2",))]
MENU = "Click the grass to build. Wins earn stars, and stars give more gold."
game = fl.Game(
    "Creep Road", Siege, view=Look, bot=bot, menu=MENU, actions=KEYS, best=fl.Highest("kills")
)

if __name__ == "__main__":
    game.run()
