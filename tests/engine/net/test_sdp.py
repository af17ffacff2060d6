from fliperama.net.transports.sdp import MOST_BYTES, shorten


def candidate(address, kind="host"):
    return f"a=candidate:{'f' * 32} 1 udp 2130706431 {address} 50000 typ {kind}\r\n"


def test_a_crowd_of_addresses_pushes_out_no_other_way_in():
    temporary = [candidate(f"2a00:1:2:3:aaaa:bbbb:cccc:{n:x}") for n in range(40)]
    bridges = [candidate(f"172.17.{n}.1") for n in range(20)]
    others = [
        candidate("2a00:9::1"),
        candidate("198.51.100.2", "srflx"),
        candidate("198.51.100.1", "relay"),
    ]
    head, tail = "v=0\r\n", "a=end-of-candidates\r\na=fingerprint:sha-256 AA\r\n"
    short = shorten("".join([head, *temporary, *bridges, *others, tail]))
    assert len(short) <= MOST_BYTES
    assert all(part in short for part in (head, temporary[0], bridges[0], *others, tail))
