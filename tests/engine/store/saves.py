"""Documents and steps that the store's tests share with their child processes."""

import json
import sqlite3
import time
import zlib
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


def coins_in(path):
    [(body,)] = run_sql(path, "SELECT body FROM documents WHERE name = 'wallet'")
    return json.loads(body)["coins"]


def coins_in_conflicts(folder):
    return [coins_in(path) for path in sorted(folder.glob("*.conflict-*"))]


def store_without_history(folder, name, body, *files):
    """Write a document with the statement that the release 2f3e486 uses."""
    row = name, 1, body, zlib.crc32(f"{name}\n1\n{body}".encode())
    for file in files:
        run_sql(folder / file, "REPLACE INTO documents VALUES (?, ?, ?, ?)", *row)


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)
