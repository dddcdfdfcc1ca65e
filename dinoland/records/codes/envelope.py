"""Bytes as letters and digits, with a version and a checksum. Every release keeps this envelope.

Base 62 has no `-` or `_`, which chat apps drop from a link's end or read as formatting.
"""

from binascii import crc32

from dinoland.rules.refusal import Refusal

VERSION = 1
LONGEST_CODE = 4096
LONGEST_MESSAGE = 2000  # characters, in Discord, which takes fewest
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


def _with_digits(number: int, digits: str) -> int:
    for digit in digits:
        number = number * len(DIGITS) + DIGITS.index(digit)
    return number


def _content(number: int) -> bytes:
    """Nothing, unless the checksum is right."""
    sealed = number.to_bytes((number.bit_length() + 7) // 8, "big")
    content, checksum = sealed[:-_CHECKSUM_BYTES], sealed[-_CHECKSUM_BYTES:]
    return content if crc32(content) == int.from_bytes(checksum, "big") else b""


def unseal(code: str) -> bytes:
    if len(code) > LONGEST_CODE:
        raise Refusal("link-too-long", most=LONGEST_CODE)
    if not (code.isascii() and code.isalnum() and (content := _content(_with_digits(0, code)))):
        raise Refusal("damaged")
    if content[0] != VERSION:
        raise Refusal("newer-release")
    return content[1:]


def mended(first: str, *more: str) -> str:
    """A code that mail may have wrapped, from the runs of digits that may be its lines. The checksum finds its end."""
    # Quoted-printable writes the `=` before a code as `=3D`.
    for start in (first, first[2:]) if first.startswith("3D") else (first,) if more else ():
        code, number = "", 0
        for digits in start, *more:
            if len(code := code + digits) > LONGEST_CODE:
                break
            if _content(number := _with_digits(number, digits)):
                return code
    return first
