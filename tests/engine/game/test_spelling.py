"""Names that a maker's source asks for and never gives."""

import pytest

from fliperama.dev.spelling import unmatched_names
from tests.support.makers import run_script, write_script


@pytest.mark.parametrize(
    ("gives", "asks", "told"),
    [
        ('w.add(a, tag="coin")', 'w.all("coins")', "the tag 'coins'. Did you mean 'coin'?"),
        ('w.add(a, tag=["a", "coin"])', 'e.touching("Coin")', "Did you mean 'coin'?"),
        ('w.add(a, tag="coin")', 'w.on_contact("lava", f)', "nothing is given the tag 'lava'"),
        ('w.emit("jump")', 'v.on("jumped", f)', "the event 'jumped'. Did you mean 'jump'?"),
        ('w.emit("jump")', "v.sounds(jump=a, land=b)", "nothing emits the event 'land'"),
        ('w.emit(kind); w.emit("jump")', "v.sounds(jumps=a)", "Did you mean 'jump'?"),
        ('fl.Rigid(layer="debris")', 'fl.Rigid(ignores=["debri"])', "Did you mean 'debris'?"),
        ('fl.Rigid(layer="wall")', 'w.ray(a, b, layer="floor")', "no body is in the layer 'floor'"),
    ],
)
def test_a_name_that_nothing_gives_is_told_at_its_line(tmp_path, gives, asks, told):
    files = write_script(tmp_path, gives, "rules.py"), write_script(tmp_path, f"x = 1\n{asks}")
    (message,) = unmatched_names(files)
    assert "main.py:2: " in message and told in message and message.endswith(asks)


@pytest.mark.parametrize(
    "source",
    [
        'w.add(a, tag="coin"); w.all("coin")',
        'KINDS = ["gem"]; w.add(a, tag=KINDS[0]); w.all("gem")',
        'w.emit(f"wave{n}"); v.on("wave3", f)',
        'e.tags = read(); w.all("boss")',
        'w.ray(a, b, layer="default")',
        "w.all(kind); mask.all(0); v.sounds(**table)",
    ],
)
def test_a_name_that_may_be_given_is_let_be(tmp_path, source):
    assert unmatched_names([write_script(tmp_path, source)]) == []


def test_our_templates_and_examples_ask_for_nothing_unknown(pytestconfig):
    root = pytestconfig.rootpath
    scripts = [*root.glob("examples/*.py"), *root.glob("engine/fliperama/templates/*/main.py")]
    assert len(scripts) > 12
    assert [message for script in scripts for message in unmatched_names([script])] == []


def test_starting_a_game_tells_of_one_in_any_of_its_modules(tmp_path):
    rules = """
        import fliperama as fl

        class Level(fl.World):
            def start(self):
                self.add(fl.Box(1), tag="coin")
                self.left = len(self.all("coins"))
    """
    write_script(tmp_path, rules, "rules.py")
    main = "import fliperama as fl, rules\nfl.Game('A', rules.Level).run()"
    played = run_script(write_script(tmp_path, main), "sim", "--ticks", "1", cwd=tmp_path)
    assert played.returncode == 0
    assert "rules.py:6: nothing is given the tag 'coins'. Did you mean 'coin'?" in played.stderr
