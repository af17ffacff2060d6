"""Collect every coin, and keep clear of the rolling balls."""

from itertools import product

import fliperama as fl

EDGE = 9  # meters from the middle of the yard to its fence
SPEED, JUMP_SPEED, GRAVITY = 6, 9, 24
HERO_Z = 0.65  # a shape's position is its middle


class Yard(fl.World):
    """The rules. They run with no window, so a bot or a test can play them."""

    def start(self) -> None:
        self.hero = self.add(fl.Capsule(0.45, 1.3), at=(0, 0, HERO_Z), color="azure", rise=0.0)
        self.coins_left = 6 + 2 * self.level
        chance = self.random("layout")
        for _ in range(self.coins_left):
            x, y = chance.uniforms(2, 1 - EDGE, EDGE - 1)
            coin = fl.Cylinder(0.42, 0.14)
            self.add(coin, at=(x, y, 0.8), rotation=(90, 0, 20 * x), color="gold", tag="coin")
        for y in (3, -3, 6, -6)[: self.level + 1]:
            x, speed = chance.uniform(1 - EDGE, EDGE - 1), chance.choice((-3, 3))
            self.add(fl.Sphere(0.55), at=(x, y, 0.55), color="red", tag="ball", speed=speed)

    def tick(self, player: fl.Player) -> None:
        self.move_hero(player)
        self.all("coin").turn(z=150 * self.dt)
        for ball in self.all("ball"):
            ball.x += ball.speed * self.dt
            ball.turn(y=100 * ball.speed * self.dt)
            if abs(ball.x) > EDGE - 0.5:
                ball.speed *= -1
        for coin in self.hero.touching("coin"):
            self.emit("coin", at=coin)
            coin.remove()
            self.coins_left -= 1
        if self.hero.touching("ball"):
            self.emit("hit", at=self.hero)
            self.lose()
        elif not self.coins_left:
            self.emit("won")
            self.win(seconds=self.time)

    def move_hero(self, player: fl.Player) -> None:
        hero = self.hero
        if player.pressed("jump") and hero.z == HERO_Z:
            hero.rise = JUMP_SPEED
            self.emit("jump")
        hero.rise -= GRAVITY * self.dt
        x, y, z = hero.position + (player.move * SPEED + (0, 0, hero.rise)) * self.dt
        inside = EDGE - 0.5
        hero.position = max(-inside, min(x, inside)), max(-inside, min(y, inside)), max(z, HERO_Z)
        hero.face(player.move)


class Look(fl.View):
    """The camera, scenery, sounds and labels. It reads the world, and never changes it."""

    def start(self, world: Yard) -> None:
        self.camera.follow(world.hero, distance=16, pitch=42)
        for x, y in product(range(1 - EDGE, EDGE, 2), repeat=2):
            self.add(fl.Plane(2), at=(x, y), color="beige" if (x + y) % 4 else "#e3cd9c")
        self.dress(world.hero)
        for ball in world.all("ball"):
            self.add(fl.Cylinder(0.56, 0.25), on=ball, rotation=(0, 90, 0))
        for side in range(4):
            self.plant(turn=90 * side)
        self.hud(lambda: f"Coins left: {world.coins_left}")
        self.hud(lambda: f"{world.time:.1f} s", at="top")
        self.sounds(coin=fl.sounds.COIN, jump=fl.sounds.JUMP, hit=fl.sounds.HIT, won=fl.sounds.WIN)
        self.on("coin", lambda event: self.burst(event.at, "yellow"))
        self.on("hit", lambda event: self.shake(0.4))

    def dress(self, hero: fl.Entity) -> None:
        self.add(fl.Cone(0.36, 0.6), at=(0, 0, 0.82), color="orange", on=hero)
        for x in (-0.17, 0.17):
            self.add(fl.Sphere(0.15), at=(x, -0.35, 0.25), on=hero)
            self.add(fl.Sphere(0.07), at=(x, -0.47, 0.26), color="black", on=hero)
            self.add(fl.Sphere(0.2), at=(1.4 * x, -0.12, -0.52), color="navy", on=hero)

    def plant(self, turn: float) -> None:
        """One side of the yard: a fence, and trees behind it."""
        side = self.add(fl.Empty(), rotation=(0, 0, turn))
        self.add(fl.Box(2 * EDGE, 0.14, 0.2), at=(0, EDGE, 0.5), parent=side)
        for x in range(-EDGE, EDGE, 2):
            self.add(fl.Box(0.3, 0.3, 0.9), at=(x, EDGE, 0.45), parent=side)
            tall, y = 2.2 + x % 3 * 0.5, EDGE + 3 + x % 5 * 0.7
            self.add(fl.Cylinder(0.22, 1), at=(1.3 * x, y, 0.5), color="brown", parent=side)
            top = 1.3 * x, y, 0.8 + tall / 2
            self.add(fl.Cone(1.15, tall), at=top, color="teal" if x % 3 else "green", parent=side)


def bot(world: Yard) -> fl.Input:
    """Runs to the nearest coin, and jumps when a ball is close."""
    hero = world.hero
    coin, ball = world.all("coin").nearest(hero), world.all("ball").nearest(hero)
    way = hero.toward(coin) if coin else fl.Vec3()
    ahead = hero.position + way * 1.6
    return fl.Input(move=way, jump=ball and ball.distance_to(ahead - (ball.speed / 4, 0)) < 1.3)


game = fl.Game(
    "My Game",
    Yard,
    view=Look,
    bot=bot,
    levels=3,
    menu="Collect every coin, and keep clear of the balls.",
    best=fl.Lowest("seconds"),
    icon="icon.png",
)

if __name__ == "__main__":
    game.run()
