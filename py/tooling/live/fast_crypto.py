"""A fast stand-in for live play's cryptography, which hides nothing."""

from random import Random

from spades.app.features.live import shapes
from spades.app.features.live.dealing.packs import ORDER


class FastCrypto:
    """The numbers modulo the curve's order, which obey the same sums."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def random(self) -> str:
        return self._rng.randbytes(32).hex()

    def is_point(self, point: str) -> bool:
        return len(point) == 66

    def times(self, point: str, number: int) -> str:
        if len(point) != 66:
            raise ValueError("Not a point.")
        return f"02{int(point[2:], 16) * number % ORDER:064x}"

    def public_key(self, private_key: str) -> str:
        return shapes.digest("public", private_key)

    def sign(self, private_key: str, digest: str) -> str:
        return shapes.digest(self.public_key(private_key), digest)

    def is_signed(self, public_key: str, digest: str, signature: str) -> bool:
        return signature == shapes.digest(public_key, digest)

    def encrypt(self, key: str, text: str) -> str:
        return key[:8] + text[::-1]

    def decrypt(self, key: str, payload: str) -> str:
        if not payload.startswith(key[:8]):
            raise ValueError("The wrong key.")
        return payload[:7:-1]
