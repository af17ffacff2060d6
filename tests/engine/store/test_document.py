from dataclasses import dataclass, field
from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama.store.document import Document, InvalidDocumentError, NewerVersionError
from tests.engine.store.saves import WALLET, Wallet


@dataclass(frozen=True)
class Hero:
    name: str = ""
    position: tuple[int, int] = (0, 0)


@dataclass(frozen=True)
class Campaign:
    volume: float = 0.5
    muted: bool = False
    language: Literal["en", "pt_BR"] = "en"
    leader: Hero = field(default_factory=Hero)
    party: tuple[Hero, ...] = ()
    stars: dict[str, tuple[int, ...]] = field(default_factory=dict)


CAMPAIGN = Document("campaign", Campaign)
heroes = st.builds(Hero, st.text(), st.tuples(st.integers(), st.integers()))
campaigns = st.builds(
    Campaign,
    st.floats(allow_nan=False, allow_infinity=False),
    st.booleans(),
    st.sampled_from(["en", "pt_BR"]),
    heroes,
    st.lists(heroes).map(tuple),
    st.dictionaries(st.text(), st.lists(st.integers()).map(tuple)),
)


@given(campaigns)
def test_a_value_survives_encoding(campaign):
    assert CAMPAIGN.decode(1, CAMPAIGN.encode(campaign)) == campaign


def test_missing_fields_take_their_defaults():
    assert CAMPAIGN.decode(1, '{"muted": true}') == Campaign(muted=True)


def test_migrations_run_in_order_from_the_stored_version():
    steps = (lambda old: {"coins": old["gold"]}, lambda old: {"coins": old["coins"] * 10})
    document = Document("wallet", Wallet, steps)
    assert document.version == 3
    assert document.decode(1, '{"gold": 4}') == Wallet(40)
    assert document.decode(2, '{"coins": 4}') == Wallet(40)
    assert document.decode(3, '{"coins": 4}') == Wallet(4)


@pytest.mark.parametrize("text", ["", "{", "[]", "null", '{"coins": "7"}', '{"coins": -1}'])
def test_text_that_does_not_fit_is_invalid(text):
    with pytest.raises(InvalidDocumentError, match="wallet"):
        WALLET.decode(1, text)


@pytest.mark.parametrize(("version", "text"), [(2, "{}"), (1, '{"gems": 3}')])
def test_a_higher_version_or_an_unknown_field_is_newer(version, text):
    with pytest.raises(NewerVersionError):
        WALLET.decode(version, text)


@dataclass(frozen=True)
class Bag:
    items: tuple[str, ...] = ()


def test_a_value_that_would_be_read_back_as_another_is_refused():
    bag = Document("bag", Bag)
    assert bag.checked(Bag(["sword"])) == Bag(("sword",))
    with pytest.raises(InvalidDocumentError, match="would be read back as"):
        bag.checked(Bag("sword"))
    with pytest.raises(TypeError, match="wallet holds a Wallet, not a Bag"):
        WALLET.checked(Bag())
