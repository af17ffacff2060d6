"""Documents and steps that the store's tests share with their child processes."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass, replace

from fliperama.store.document import Document
from fliperama.store.profile import Profile


@dataclass(frozen=True)
class Wallet:
    coins: int = 0
    note: str = ""

    def __post_init__(self):
        if self.coins < 0:
            raise ValueError("coins cannot be negative")


WALLET = Document("wallet", Wallet)
BANK = Document("bank", Wallet)


def earn(coins):
    return lambda wallet: replace(wallet, coins=wallet.coins + coins)


def deposit(folder, coins, document=WALLET):
    with closing(Profile.open(folder)) as profile:
        profile.update(document, earn(coins))


def visit(folder, document=WALLET):
    """The coins and the notices that a player would see."""
    with closing(Profile.open(folder)) as profile:
        return profile.read(document).coins, profile.take_notices()


def set_aside(folder):
    return [path.read_bytes() for path in sorted(folder.glob("*.damaged-*"))]


def run_sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()
