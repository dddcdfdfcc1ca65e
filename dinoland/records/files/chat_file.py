"""An exported chat: LINE's text file, or WhatsApp's zip, which has the text beside any pictures."""

import re
import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from dinoland.records.files.text_file import decode_text
from dinoland.rules.names import one_line
from dinoland.rules.refusal import Refusal

LARGEST_CHAT_FILE = 64_000_000  # bytes: of the file, and of the text in a zip
_METHODS = ZIP_STORED, ZIP_DEFLATED  # what chat apps write. The others can't be stopped at a size.
_LONGEST_NAME = 80
_SIGN_OF_A_LINK = rb"openExternalBrowser|#(r|table)="


def _unzipped(content: bytes) -> list[tuple[str, bytes]]:
    """Each text file's name and content."""
    try:
        with ZipFile(BytesIO(content), metadata_encoding="latin-1") as archive:
            names = ((one, one.filename.lower()) for one in archive.infolist())
            texts = [one for one, name in names if name.endswith(".txt") and not name.startswith("__macosx/")]
            if sum(one.file_size for one in texts) > LARGEST_CHAT_FILE:
                raise Refusal("chat-too-large", most=LARGEST_CHAT_FILE)
            if not texts:
                raise Refusal("zip-no-chat")
            if odd := next((one for one in texts if one.compress_type not in _METHODS), None):
                raise Refusal("zip-method", name=one_line(odd.filename, _LONGEST_NAME))
            return [(one_line(one.filename, _LONGEST_NAME), archive.open(one).read(one.file_size)) for one in texts]
    except Refusal:
        raise
    except (BadZipFile, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError):
        raise Refusal("zip-damaged") from None


def _text_in_zip(name: str, content: bytes) -> str:
    """A file that somebody attached need not be text at all. It matters only if it has a link in it."""
    try:
        return decode_text(content, only_ascii_matters=True)
    except Refusal as refusal:
        if re.search(_SIGN_OF_A_LINK, content.replace(b"\0", b"")):
            raise Refusal("zip-text", name=name, **refusal.details) from None
        return ""


def chat_text(content: bytes) -> str:
    if content.startswith((b"PK\3\4", b"PK\5\6")):
        return "\n".join(_text_in_zip(*file) for file in _unzipped(content))
    return decode_text(content, only_ascii_matters=True)
