"""The part of a QR link after `#`. Printed cards outlive releases: see docs/qr-format.md."""

from cardgen.rules.mechanics import Mechanics


def encode(mechanics: Mechanics) -> str:
    raise NotImplementedError
