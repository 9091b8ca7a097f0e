"""Text packed for an address: a version, then zlib (which carries a checksum) in URL-safe base 64."""

import base64
import re
import zlib

from rotonde.core import record as records
from rotonde.core.errors import BadInput, TooLong
from rotonde.core.limits import MAX_BYTES
from rotonde.core.messages import say
from rotonde.core.reading import check_version

VERSION = 1
MAX_LENGTH = 100_000

# A link pasted into a sentence may come back with punctuation after it.
_CODE = re.compile(r"([0-9]{1,6})\.([A-Za-z0-9_-]+)[.,;:!?)\]>]*")


def pack(text: str) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9))
    code = f"{VERSION}.{packed.decode().rstrip('=')}"
    if len(code) > MAX_LENGTH:
        raise TooLong(say("core.bad.too_much_for_link", limit=MAX_LENGTH))
    return code


def unpack(code: str) -> str:
    if len(code) > MAX_LENGTH:
        raise BadInput(say("core.bad.link_too_long", limit=MAX_LENGTH))
    found = _CODE.fullmatch("".join(code.split()))
    if found is None or int(found[1]) < 1:
        raise BadInput(say("core.bad.link"))
    check_version(int(found[1]), VERSION)
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(base64.urlsafe_b64decode(found[2] + "=="), MAX_BYTES + 1)
    except (zlib.error, ValueError):
        raise BadInput(say("core.bad.link")) from None
    records.check_size(len(content))
    if not inflater.eof:
        raise BadInput(say("core.bad.link"))
    return records.decode(content)


def replay_code(record: records.Record) -> str:
    """A finished game for `#/replay/CODE`: its record, less the part of the log that its moves give again."""
    data = records.to_data(record)
    data["log"] = data["log"][: data["base"]["logged"]]
    return pack(records.compact(data))
