import pytest

from fliperama.input.actions import Action
from fliperama.input.state import Input
from fliperama.ui.key_names import with_keys


def test_a_misspelt_action_in_a_hint_lists_the_actions():
    keys, jump = Input(), Action("high jump", ("j",))
    keys.bound = {jump: jump}
    assert with_keys(keys, "{move}, {high_jump}") == "WASD, J"
    with pytest.raises(KeyError, match=r"\{jump\}; the actions are move, sideways, high_jump"):
        with_keys(keys, "{jump}")
