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


def make_qr(payload: str, cache: Cache, least_bytes: int = 0) -> Qr | None:
    """As large as a code of `least_bytes`, if there is one. None if no code can hold this much."""
    version = cache.remember(f"qr-version:{least_bytes}", lambda: _version_for(least_bytes))
    rows = cache.remember(f"qr:{MASK}:{version}:{payload}", lambda: _rows(payload, version))
    return Qr(tuple(rows), payload) if rows else None


def _version_for(byte_count: int) -> int:
    rows = _rows("x" * byte_count, 1)
    # Version 1 has 21 rows, and each further one has 4 more.
    return (len(rows) - 17) // 4 if rows else 1


def _rows(payload: str, least_version: int) -> list[str]:
    import qrcode
    import qrcode.exceptions

    code = qrcode.QRCode(least_version, qrcode.ERROR_CORRECT_M, border=0, mask_pattern=MASK)
    code.add_data(payload, optimize=0)
    try:
        code.make(fit=True)
        return ["".join(["1" if dark else "0" for dark in row]) for row in code.get_matrix()]
    except (qrcode.exceptions.DataOverflowError, ValueError):
        return []
