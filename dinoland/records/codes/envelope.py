"""Bytes as letters and digits, with a version and a checksum. Every release keeps this envelope.

Base 62 has no `-` or `_`, which chat apps drop from a link's end or read as formatting.
"""

from binascii import crc32

from dinoland.rules.refusal import Refusal

VERSION = 1
LONGEST_CODE = 4096
DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_CHECKSUM_BYTES = 4


def seal(body: bytes, version: int = VERSION) -> str:
    content = bytes([version]) + body
    number = int.from_bytes(content + crc32(content).to_bytes(_CHECKSUM_BYTES, "big"), "big")
    digits = []
    while number:
        number, digit = divmod(number, len(DIGITS))
        digits.append(DIGITS[digit])
    return "".join(reversed(digits))


def unseal(code: str) -> bytes:
    if len(code) > LONGEST_CODE:
        raise Refusal("link-too-long", most=LONGEST_CODE)
    if not (code.isascii() and code.isalnum()):
        raise Refusal("damaged")
    number = 0
    for digit in code:
        number = number * len(DIGITS) + DIGITS.index(digit)
    sealed = number.to_bytes((number.bit_length() + 7) // 8, "big")
    content, checksum = sealed[:-_CHECKSUM_BYTES], sealed[-_CHECKSUM_BYTES:]
    if not content or crc32(content) != int.from_bytes(checksum, "big"):
        raise Refusal("damaged")
    if content[0] != VERSION:
        raise Refusal("newer-release")
    return content[1:]
