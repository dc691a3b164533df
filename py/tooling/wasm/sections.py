"""A module is a header, then sections: each a kind, a size in LEB128, and its bytes."""

_HEADER = 8
_CUSTOM = 0


def stripped(module: bytes) -> bytes:
    """Without the custom sections, which are for a linker."""
    kept, at = module[:_HEADER], _HEADER
    while at < len(module):
        start, size, shift = at, 0, 0
        while shift == 0 or module[at] & 0x80:
            at += 1
            size |= (module[at] & 0x7F) << shift
            shift += 7
        at += 1 + size
        if module[start] != _CUSTOM:
            kept += module[start:at]
    return kept


def stamped(module: bytes, stamp: bytes) -> bytes:
    body = b"\x06source" + stamp
    return module + bytes([_CUSTOM, len(body)]) + body
