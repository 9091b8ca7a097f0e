"""The text of a file that someone typed.

Detectors that go by the words, such as charset-normalizer, read some good UTF-8 ("Ü ÉCRASÉ") as Windows-1252.
"""

import codecs
import contextlib


def decode(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16")
    with contextlib.suppress(UnicodeDecodeError):
        return content.decode("utf-8-sig")
    return content.decode("cp1252")
