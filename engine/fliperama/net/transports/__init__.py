"""What carries a link. Import it only once online play opens: it loads asyncio and sockets."""

from fliperama.net.transports.stand_ins import HAS_TLS

__all__ = ["HAS_TLS"]
