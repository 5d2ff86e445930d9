"""A JPEG without its metadata, and with every pixel as it was."""

import re

_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
"""Those that start a segment or end the picture. The others are padding, or part of the compressed pixels."""
_END, _SCAN = 0xD9, 0xDA
_PIXEL_SEGMENTS = {*range(0xC0, 0xC8), *range(0xC9, 0xD0), 0xDB, 0xDC, 0xDD}
"""The frame, and the tables that decode it."""
_PLAIN_JFIF = b"\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
_PLAIN_ADOBE = b"\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00"


def pixels_only(jpeg: bytes) -> bytes:
    """Keeps what is known to be needed, so that a camera's own segments and whatever follows the picture go too."""
    kept, marker = [b"\xff\xd8"], _MARKER.search(jpeg)
    while marker and (kind := marker[0][1]) != _END:
        start = marker.start()
        end = start + 2 + max(2, int.from_bytes(jpeg[start + 2 : start + 4]))
        body, marker = jpeg[start + 4 : end], _MARKER.search(jpeg, end)
        if kind == _SCAN:
            kept.append(jpeg[start : marker.start() if marker else None])
        elif kind in _PIXEL_SEGMENTS:
            kept.append(jpeg[start:end])
        # These two say whether the pixels are RGB or YCbCr.
        elif kind == 0xE0 and body.startswith(b"JFIF\0"):
            kept.append(_PLAIN_JFIF)
        elif kind == 0xEE and body.startswith(b"Adobe") and len(body) >= 12:
            kept.append(_PLAIN_ADOBE + body[11:12])
    return b"".join([*kept, b"\xff\xd9"])
