"""wss:// against a server on the loopback, whose certificate a test's own authority signs."""

import asyncio
import json
import ssl
import threading
from contextlib import contextmanager
from datetime import UTC, datetime

import pytest
import trustme
from websockets.sync.server import serve

from fliperama.net.transports.network import InternetStatus
from fliperama.net.transports.tls import client_context
from fliperama.net.transports.trackers import TrackerClient
from tests.engine.net.namespaces import PATIENCE

EXPIRED = {"not_after": datetime(2020, 1, 1, tzinfo=UTC)}


@pytest.fixture
def authority(tmp_path, monkeypatch):
    """Trusted as the system's would be."""
    made = trustme.CA()
    made.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    client_context.cache_clear()
    yield made
    client_context.cache_clear()


@contextmanager
def tracker(certificate):
    def answer(connection):
        for _announce in connection:
            connection.send(json.dumps({"action": "announce", "interval": 120}))

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    certificate.configure_cert(context)
    with serve(answer, "127.0.0.1", 0, ssl=context) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"wss://127.0.0.1:{server.socket.getsockname()[1]}"


def outcome(*urls):
    async def watch():
        status = InternetStatus()
        status.trackers = TrackerClient(urls, "0" * 20)
        running = asyncio.create_task(status.trackers.run())
        while not (status.ready or status.problem):
            await asyncio.sleep(0.01)
        running.cancel()
        return status.problem or "ready"

    return asyncio.run(asyncio.wait_for(watch(), PATIENCE))


@pytest.mark.parametrize(
    ("expected", "issue"),
    [
        ("ready", lambda authority: authority.issue_cert("127.0.0.1")),
        ("tls_untrusted", lambda authority: trustme.CA().issue_cert("127.0.0.1")),
        ("tls_name", lambda authority: authority.issue_cert("tracker.test")),
        ("tls_date", lambda authority: authority.issue_cert("127.0.0.1", **EXPIRED)),
    ],
)
def test_each_certificate_has_its_outcome(authority, expected, issue):
    with tracker(issue(authority)) as url:
        assert outcome(url) == expected


def test_one_good_tracker_is_enough(authority):
    with (
        tracker(authority.issue_cert("tracker.test")) as bad,
        tracker(authority.issue_cert("127.0.0.1")) as good,
    ):
        assert outcome(bad, good) == "ready"


def test_a_python_that_finds_no_authorities_still_has_some(authority, monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path / "none"))
    assert "ISRG Root X1" in str(client_context().get_ca_certs())
