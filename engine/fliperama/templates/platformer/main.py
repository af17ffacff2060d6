"""Cross the lava to the flag, as fast as you can. Each coin that you leave costs two seconds."""

import fliperama as fl

SPEED, JUMP_SPEED = 7, 9.5
LAVA = -4  # its height
SECONDS_A_COIN = 2
DOWN = (0, 0, -1)
TOON = fl.Material(shading="toon")


class Islands(fl.World):
    """The rules. Where things stand comes from the named objects in level.glb."""

    def start(self) -> None:
        level = self.add("level.glb", body=fl.Static())
        self.add("plants.glb", material=TOON, body=fl.Static(ignores="camera"))
        self.checkpoint: fl.Vec3 = level.marker("spawn")
        self.route = level.markers("route")  # for the bot
        self.hero = self.add(
            "hero.glb", self.checkpoint, height=1.6, material=TOON, body=fl.Character()
        )
        self.hero.face((0, 1))
        goal = fl.Trigger(fl.Sphere(1.5))
        self.flag = self.add("flag.glb", level.marker("flag"), material=TOON, body=goal)
        self.beam = self.add("beam.glb", level.marker("beam"), material=TOON, body=fl.Kinematic())
        bottom = level.marker("lift")
        self.lift = self.add("lift.glb", bottom, material=TOON, body=fl.Kinematic())
        self.send_lift(bottom.properties["rise"])
        self.add_many("lamp.glb", level.markers("lamp"), material=TOON, tag="lamp", lit=False)
        self.add_many(
            "coin.glb", level.markers("coin"), material=TOON, tag="coin", body=fl.Trigger("sphere")
        )
        self.add_many(
            fl.Box(1.1),
            level.markers("crate"),
            texture="crate.png",
            tag="crate",
            body=fl.Rigid(mass=4),
        )
        self.coins, self.all_coins = 0, len(self.all("coin"))

    def send_lift(self, rise: float) -> None:
        self.tween(self.lift, 2.2, z=self.lift.z + rise)
        self.after(3.4, self.send_lift, -rise)

    def tick(self, player: fl.Player) -> None:
        self.move_hero(player)
        self.beam.turn(z=45 * self.dt)
        self.all("coin").turn(z=160 * self.dt)
        crates = self.all("crate")
        crates[crates.z < LAVA - 1].remove()
        for coin in self.hero.touching("coin"):
            self.emit("coin", at=coin)
            self.coins += 1
            coin.remove()
        for lamp in self.all("lamp"):
            if not lamp.lit and self.hero.grounded and lamp.distance_to(self.hero) < 7.5:
                lamp.lit, self.checkpoint = True, fl.Vec3(0, lamp.y, lamp.z)
                self.emit("lit", at=lamp, lamp=lamp)
        if self.hero.touches(self.flag):
            self.emit("won", at=self.flag)
            self.win(seconds=self.time + SECONDS_A_COIN * len(self.all("coin")), coins=self.coins)

    def move_hero(self, player: fl.Player) -> None:
        hero = self.hero
        hero.walk(player.move * SPEED)
        if player.pressed("jump"):
            hero.jump(JUMP_SPEED)
        if player.released("jump"):
            hero.cut_jump()
        if hero.jumped:
            self.emit("jump", at=hero)
        if hero.landed > 6:
            self.emit("land", at=hero)
        if hero.z < LAVA:
            self.emit("fall", at=hero)
            hero.position, hero.velocity = self.checkpoint, (0, 0, 0)


class Look(fl.View):
    """The camera, sky, scenery, sounds and labels."""

    def start(self, world: Islands) -> None:
        self.camera.orbit(world.hero, distance=11, pitch=21)
        self.sky("#4a3f9e", horizon="#f7a880")
        self.sun("#ffe9d0", 0.95, direction=(0.6, 0.45, -0.66), shade="#7470a8")
        self.fog(25, 120)
        self.add(fl.Plane(500), at=(0, 40, LAVA), shader="lava.frag")
        self.hud(lambda: f"Coins: {world.coins} of {world.all_coins}")
        self.hud(lambda: f"{world.time:.1f} s", at="top")
        self.sounds(coin="coin.wav", jump="jump.wav", fall="fall.wav", won="won.wav")
        self.on("coin", lambda event: self.burst(event.at, "yellow"))
        self.on("land", lambda event: self.burst(event.at, "beige", 0.5))
        self.on("fall", lambda event: self.shake(0.4))
        self.on("won", lambda event: self.burst(event.at + (0, 0, 3), "gold", 3))
        self.on("lit", self.light)

    def light(self, event: fl.Event) -> None:
        self.add(fl.PointLight("orange", range=7, brightness=0.9), (0, 0, 2.2), on=event.lamp)
        self.burst(event.lamp.position + (0, 0, 2.2), "orange")

    def update(self, world: Islands) -> None:
        hero = world.hero
        self.animate(hero, "jump" if not hero.grounded else "run" if hero.speed > 1 else "idle")
        for lamp in world.all("lamp"):
            self.part(lamp, "glass").scale = 1 if lamp.lit else 0.4


def bot(world: Islands) -> fl.Input:
    """Follows the route, and at an edge jumps if there is something to land on."""
    hero = world.hero
    goal = next(point for point in world.route if point.y > hero.y + 0.4)
    if goal.z > hero.z + 3:  # it must wait on the lift
        way = (world.lift.position - hero.position) * (0.5, 0.5, 0)
        way /= max(way.length, 1)
    else:
        way = hero.toward(goal)

    def floor_at(meters: float) -> bool:
        return bool(world.ray(hero.position + way * meters + (0, 0, 1.4), DOWN, 2.4, ignore=hero))

    if not hero.grounded:
        return fl.Input(move=way, jump=hero.velocity.z > 0)
    if floor_at(0.9):
        return fl.Input(move=way, jump=hero.blocked)
    return fl.Input(move=way, jump=True) if floor_at(3.6) and floor_at(4.6) else fl.Input()


game = fl.Game(
    "My Game",
    Islands,
    view=Look,
    bot=bot,
    menu="Race to the flag. Each coin that you leave costs two seconds.",
    best=fl.Lowest("seconds"),
    icon="icon.png",
)

if __name__ == "__main__":
    game.run()
