"""Live play's cryptography on CPython, from other libraries than the page's."""

from random import Random

import coincurve
import nostr_sdk


class RealCrypto:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def random(self) -> str:
        return self._rng.randbytes(32).hex()

    def is_point(self, point: str) -> bool:
        try:
            coincurve.PublicKey(bytes.fromhex(point))
        except ValueError:
            return False
        return True

    def times(self, point: str, number: int) -> str:
        product = coincurve.PublicKey(bytes.fromhex(point)).multiply(number.to_bytes(32))
        return bytes.hex(product.format())

    def public_key(self, private_key: str) -> str:
        return bytes.hex(coincurve.PublicKeyXOnly.from_secret(bytes.fromhex(private_key)).format())

    def sign(self, private_key: str, digest: str) -> str:
        key = coincurve.PrivateKey(bytes.fromhex(private_key))
        return bytes.hex(key.sign_schnorr(bytes.fromhex(digest)))

    def is_signed(self, public_key: str, digest: str, signature: str) -> bool:
        try:
            key = coincurve.PublicKeyXOnly(bytes.fromhex(public_key))
            return bool(key.verify(bytes.fromhex(signature), bytes.fromhex(digest)))
        except ValueError:
            return False

    # nostr-sdk takes no conversation key, so the key talks to itself. The page can't read these.
    def encrypt(self, key: str, text: str) -> str:
        keys, version = nostr_sdk.Keys.parse(key), nostr_sdk.Nip44Version.V2
        return str(nostr_sdk.nip44_encrypt(keys.secret_key(), keys.public_key(), text, version))

    def decrypt(self, key: str, payload: str) -> str:
        keys = nostr_sdk.Keys.parse(key)
        try:
            return str(nostr_sdk.nip44_decrypt(keys.secret_key(), keys.public_key(), payload))
        except nostr_sdk.NostrSdkError as error:
            raise ValueError(error) from error
