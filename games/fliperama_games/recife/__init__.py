"""Caça ao Recife: sixty seconds of clicking sea creatures."""
