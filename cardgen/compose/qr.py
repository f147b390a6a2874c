"""QR codes, sized for what they hold."""

from typing import NamedTuple

from cardgen.typeset.cache import Cache

QUIET_MODULES = 4
GOOD_MODULE, LEAST_MODULE = 0.5, 0.4
# Choosing a mask is most of a code's cost, and this one scans as well as any.
MASK = 2


class Qr(NamedTuple):
    """Rows of "0" and "1", without the quiet zone."""

    rows: tuple[str, ...]
    payload: str

    def side(self, module: float) -> float:
        return (len(self.rows) + 2 * QUIET_MODULES) * module


def make_qr(payload: str, cache: Cache) -> Qr | None:
    """None if no code can hold this much."""
    rows = cache.remember(f"qr:{MASK}:{payload}", lambda: _rows(payload))
    return Qr(tuple(rows), payload) if rows else None


def _rows(payload: str) -> list[str]:
    import qrcode
    import qrcode.exceptions

    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_M, border=0, mask_pattern=MASK)
    code.add_data(payload, optimize=0)
    try:
        return ["".join(["1" if dark else "0" for dark in row]) for row in code.get_matrix()]
    except (qrcode.exceptions.DataOverflowError, ValueError):
        return []
