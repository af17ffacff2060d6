"""A bad cable between two interfaces: python relay.py A B DELAY_SECONDS LOSS

The kernel may lack netem. Loss begins at SIGUSR1, so that a test's set-up needs no luck.
"""

import random
import select
import signal
import socket
import sys
import time
from collections import deque

ALL_PROTOCOLS, SOL_PACKET, PACKET_VNET_HDR = 3, 263, 15
ARP_AT = slice(22, 24)


def tap(interface):
    end = socket.socket(socket.AF_PACKET, socket.SOCK_RAW, socket.htons(ALL_PROTOCOLS))
    end.setsockopt(SOL_PACKET, PACKET_VNET_HDR, 1)  # veth leaves checksums to be filled in
    end.bind((interface, 0))
    return end


def main(first, second, delay, loss):
    a, b, in_flight, chance, losing = tap(first), tap(second), deque(), random.Random(1), []
    signal.signal(signal.SIGUSR1, lambda number, frame: losing.append(True))
    print("relaying", flush=True)
    while True:
        wait = max(0, in_flight[0][0] - time.monotonic()) if in_flight else None
        for end in select.select([a, b], [], [], wait)[0]:
            frame, address = end.recvfrom(70_000)
            lost = losing and frame[ARP_AT] != b"\x08\x06" and chance.random() < float(loss)
            if address[2] != socket.PACKET_OUTGOING and not lost:
                in_flight.append((time.monotonic() + float(delay), b if end is a else a, frame))
        while in_flight and in_flight[0][0] <= time.monotonic():
            _due, end, frame = in_flight.popleft()
            end.send(frame)


if __name__ == "__main__":
    main(*sys.argv[1:])
