import pickle
from types import SimpleNamespace

import pytest

from fliperama.sim import Schedule


def take(commands, world):
    world.lamps += commands


def report(events, world):
    events.append(list(world.lamps))


def put_out(world):
    world.lamps.clear()


def note(notes, events):
    notes.append("seen")
    events.append(len(notes))


def new_notes(world, events):
    return []


def test_systems_run_in_order_with_the_arguments_that_they_name():
    world = SimpleNamespace(lamps=[])
    assert Schedule(report, take, report)(world, ["a", "b"]) == [[], ["a", "b"]]


def test_a_condition_is_asked_once_as_its_turn_comes():
    step = Schedule(Schedule.when("lamps", report), take, Schedule.when("lamps", put_out, report))
    assert step(SimpleNamespace(lamps=[]), []) == []
    assert step(SimpleNamespace(lamps=[]), ["a"]) == [[]]


def test_what_systems_share_is_made_anew_each_tick():
    step = Schedule(note, note, notes=new_notes)
    assert [step(None, ()), step(None, ())] == [[1, 2], [1, 2]]


def test_a_parameter_that_nothing_gives_is_named_with_the_choices():
    with pytest.raises(TypeError, match=r"note asks for 'notes'.*world, commands, events"):
        Schedule(note)


def test_a_wrapped_copy_sees_each_system_and_leaves_the_original_alone():
    step, called = Schedule(take, Schedule.when("lamps", report)), []

    def spying(system):
        return lambda *arguments: (called.append(system.__name__), system(*arguments))

    assert step.wrapped(spying)(SimpleNamespace(lamps=[]), ["a"]) == [["a"]]
    assert step(SimpleNamespace(lamps=[]), ["a"]) == [["a"]]
    assert called == ["take", "report"]


def test_it_can_be_sent_to_another_process():
    step = pickle.loads(pickle.dumps(Schedule(take, Schedule.when("lamps", report))))
    assert step(SimpleNamespace(lamps=[]), ["a"]) == [["a"]]
