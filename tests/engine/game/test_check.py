import pytest

from tests.support.makers import run_script, write_script

GAME = """
    import datetime
    import random
    from time import perf_counter

    import numpy as np

    import fliperama as fl

    SEEN = []

    class Level(fl.World):
        rounds = []

        def start(self):
            print("starting")
            self.score, self.hero = 0, self.add(fl.Box(), tag="hero", luck=0.0)

        def tick(self, player):
            self.hero.position += player.move * self.random().uniform()
            if self.time > 0.5 and not self.score:
                self.score = 1
                FAULT

    def bot(world):
        return fl.Input(move=(random.random(), 0))

    game = fl.Game("Test", Level, bot=BOT)

    if __name__ == "__main__":
        game.run()
"""


def check(folder, fault, bot="None"):
    script = write_script(folder, GAME.replace("FAULT", fault).replace("BOT", bot))
    return run_script(script, "check", "--seconds", 2, cwd=folder)


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("fault", "field", "cause"),
    [
        ("self.hero.luck = random.random()", "luck of <entity 0: hero>", "unseeded chance"),
        slow("self.hero.z = np.random.rand()", "position of <entity 0: hero>", "unseeded chance"),
        slow("self.score = np.random.default_rng().random()", "self.score", "unseeded chance"),
        slow("self.score = perf_counter()", "self.score", "reads the clock"),
        slow("self.score = str(datetime.datetime.now())", "self.score", "reads the clock"),
        slow("self.order = list({'ice', 'fire'})", "self.order", "a set's order"),
        slow("SEEN.append(0); self.score = len(SEEN)", "self.score", "SEEN is a global"),
        slow("self.rounds += [0]", "self.rounds", "Level.rounds is a global"),
    ],
)
def test_it_names_the_first_field_that_differs_and_the_line_that_caused_it(
    tmp_path, fault, field, cause
):
    finished = check(tmp_path, fault)
    first, one, other, likely, line, *_ = finished.stdout.splitlines()
    assert finished.returncode == 1 and one != other
    assert first == f"the two matches first differ in tick 16 (0.53 s), in {field}:"
    assert likely.startswith("Likely cause: main.py:22: ") and cause in likely
    assert line.strip() == fault


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["None", "bot"])
def test_sound_rules_pass_even_with_a_sorted_set_or_a_bot_that_uses_chance(tmp_path, bot):
    finished = check(tmp_path, "self.order = sorted({'b', 'a'}), random.Random(1).random()", bot)
    assert (finished.returncode, finished.stdout) == (
        0,
        "the two matches were the same for all 60 ticks\n",
    )


@pytest.mark.slow
def test_an_error_in_the_rules_is_reported_with_its_traceback(tmp_path):
    finished = check(tmp_path, "1 / 0")
    assert finished.returncode == 2
    assert 'main.py", line 22' in finished.stderr and "ZeroDivisionError" in finished.stderr
