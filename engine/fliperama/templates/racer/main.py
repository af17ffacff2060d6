"""Three laps against three rivals, and against the ghost of your best lap."""

import math

import fliperama as fl

LAPS, COUNTDOWN = 3, 3
TOP_SPEED, GRASS_SPEED = 30, 11
PACES = {"azure": 0.86, "yellow": 0.82, "violet": 0.78, "red": 1}  # from the front; you are last
TOON = fl.Material(shading="toon")


class Race(fl.World):
    """The rules. The racing line, the grid and the cones are named objects in track.glb."""

    def start(self) -> None:
        turf = fl.Material(texture="grass.png", tiling=30, outline=False)
        self.grass = self.add(fl.Plane(480), material=turf, body=fl.Static())
        track = self.add("track.glb", body=fl.Static(friction=0.1))
        self.way = track.markers("way")
        for place, (color, pace) in zip(track.markers("grid"), PACES.items(), strict=True):
            body = fl.Vehicle(top_speed=TOP_SPEED * pace)
            car = self.add(
                "car.glb", place, material=TOON, body=body, tag="car", passed=0, pace=pace
            )
            car.rotation, car.color = place.rotation, color
        self.car = car
        self.add_many("cone.glb", track.markers("cone"), material=TOON, body=fl.Rigid(mass=4))
        self.ghost = self.add("car.glb", material=fl.Material(opacity=0.35), visible=False)
        self.lap = 1
        self.trail: list[tuple[fl.Vec3, fl.Vec3]] = []  # the car's pose in each tick of this lap
        self.best_trail = self.trail.copy()
        self.on_contact(self.car, self.bump)
        for second in range(COUNTDOWN + 1):
            self.after(second, self.emit, "beep")

    def bump(self, contact: fl.Contact) -> None:
        if contact.impulse > 30:
            self.emit("bump", at=contact.point, hard=contact.impulse > 3000)

    @property
    def place(self) -> int:
        return 1 + sum(self.progress(car) > self.progress(self.car) for car in self.all("car"))

    def progress(self, car: fl.Entity) -> tuple[int, float]:
        return car.passed, -car.distance_to(self.point(car.passed))

    def tick(self, player: fl.Player) -> None:
        throttle = player.stick.y + player.held("gas") - player.held("brake")
        handbrake = player.held("drift")
        if self.time < COUNTDOWN:
            return
        for car in self.all("car"):
            if car is self.car:
                self.drive(car, throttle, player.stick.x, handbrake)
            else:
                self.drive(car, *autopilot(self, car), handbrake=False)
        if player.pressed("reset") or self.car.z < -5:
            self.put_back(self.car)
        self.time_the_lap()

    def drive(self, car: fl.Entity, throttle: float, steer: float, handbrake: bool) -> None:
        under = self.ray(car.position + (0, 0, 0.5), (0, 0, -1), 1, ignore=car)
        if under and under.entity is self.grass and car.speed > GRASS_SPEED:
            throttle = min(throttle, -0.4)
        car.drive(throttle, steer, handbrake=handbrake)
        if car.distance_to(self.point(car.passed)) < 14:
            car.passed += 1
        if car is not self.car and self.time % 4 < self.dt and abs(car.speed) < 1:
            self.put_back(car)

    def point(self, number: int) -> fl.Vec3:
        return self.way[number % len(self.way)]

    def put_back(self, car: fl.Entity) -> None:
        car.position = self.point(car.passed - 3) + (0, 0, 1.5)
        car.face(car.toward(self.point(car.passed)))
        car.velocity = car.spin = (0, 0, 0)

    def time_the_lap(self) -> None:
        self.ghost.visible = len(self.trail) < len(self.best_trail)
        if self.ghost.visible:
            self.ghost.position, self.ghost.rotation = self.best_trail[len(self.trail)]
        self.trail.append((self.car.position, self.car.rotation))
        # A point counts from 14 m away, so the car is on the line two points later.
        if self.car.passed > self.lap * len(self.way) + 2:
            self.emit("lap", at=self.car, seconds=len(self.trail) * self.dt)
            self.best_trail = min(self.best_trail or self.trail, self.trail, key=len)
            self.trail = []
            if self.lap < LAPS:
                self.lap += 1
            elif self.place == 1:
                self.win(seconds=self.time - COUNTDOWN, best_lap=len(self.best_trail) * self.dt)
            else:
                self.lose(place=self.place)


def autopilot(world: Race, car: fl.Entity) -> tuple[float, float]:
    """The throttle and the steering that follow the racing line, and ease off for its bends."""
    near, far = (world.point(car.passed + ahead) for ahead in (0, 4))
    lane = (far - near).cross((0, 0, 1)).normalized() * (
        2 if car is world.car else -1.5 - car.id % 2
    )
    steer = -4 * car.forward.cross(car.toward(near + lane)).z
    bend = math.sqrt(abs(car.forward.cross(car.toward(far)).z))
    return 1 if car.speed < (42 - 26 * bend) * car.pace else -0.5, steer


class Look(fl.View):
    """The camera, scenery, sounds and labels."""

    def start(self, world: Race) -> None:
        self.camera.chase(world.car, distance=9.5, pitch=13)
        self.fog(70, 330)
        self.add("scenery.glb", material=TOON)
        self.hud(lambda: f"Lap {world.lap} of {LAPS}", lambda: f"Place {world.place} of 4")
        self.hud(lambda: f"{len(world.trail) * world.dt:.1f} s", at="top")
        self.hud(lambda: f"{abs(world.car.speed) * 3.6:.0f} km/h", at="bottom")
        lights = fl.Label(lambda: str(math.ceil(COUNTDOWN - world.time)), fl.ui.TITLE.at(80))
        self.hud(lights.when(lambda: world.time < COUNTDOWN), at="center")
        self.engines = {car: self.loop("engine.wav", car, volume=0.5) for car in world.all("car")}
        self.skid = self.loop("skid.wav", volume=0)
        self.sounds(beep="beep.wav", bump="bump.wav", lap="lap.wav")
        self.on("lap", lambda event: self.popup(event.at + (0, 0, 3), f"{event.seconds:.2f} s"))
        self.on("bump", lambda event: self.burst(event.at, "orange"))
        self.on("bump", lambda event: self.shake(0.25 * event.hard))

    def update(self, world: Race) -> None:
        for car, engine in self.engines.items():
            engine.pitch = 0.8 + abs(car.speed) / 14
        sliding = world.car.grounded and world.car.slip > 3
        self.skid.volume = min(world.car.slip / 12, 1) if sliding else 0
        if sliding and self.dt:
            self.burst(self.position_of(world.car) - world.car.forward * 1.6, "silver", 0.4)


def bot(world: Race) -> fl.Input:
    throttle, steer = autopilot(world, world.car)
    stuck = world.time > 2 * COUNTDOWN and abs(world.car.speed) < 1 and world.time % 2 < world.dt
    return fl.Input(stick=(steer, throttle), reset=stuck)


game = fl.Game(
    "My Game",
    Race,
    view=Look,
    bot=bot,
    actions=[
        fl.Action("gas", keys=("x",), pad=("rtrigger",)),
        fl.Action("brake", keys=("z",), pad=("ltrigger",)),
        fl.Action("drift", keys=("space",), pad=("face_a",)),
        fl.Action("reset", keys=("r",), pad=("face_y",)),
    ],
    menu="Three laps. Keep off the grass, and come in first.",
    best=fl.Lowest("seconds"),
    icon="icon.png",
)

if __name__ == "__main__":
    game.run()
