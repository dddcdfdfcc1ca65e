"""An exported chat: LINE's text file, or WhatsApp's zip, which has the text beside any pictures."""

import zlib
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from dinoland.records.files.text_file import decode_text
from dinoland.rules.refusal import Refusal

LARGEST_CHAT_FILE = 64_000_000  # bytes: of the file, and of the text in a zip


def _unzipped(content: bytes) -> list[bytes]:
    try:
        with ZipFile(BytesIO(content), metadata_encoding="latin-1") as archive:
            names = ((one, one.filename.lower()) for one in archive.infolist())
            texts = [one for one, name in names if name.endswith(".txt") and not name.startswith("__macosx/")]
            if sum(one.file_size for one in texts) > LARGEST_CHAT_FILE:
                raise Refusal("file-too-large", most=LARGEST_CHAT_FILE)
            if not texts:
                raise Refusal("zip-no-chat")
            return [archive.open(one).read(one.file_size) for one in texts]
    except Refusal:
        raise
    except (BadZipFile, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError):
        raise Refusal("zip-damaged") from None


def chat_text(content: bytes) -> str:
    files = _unzipped(content) if content.startswith((b"PK\3\4", b"PK\5\6")) else [content]
    return "\n".join(decode_text(file, only_ascii_matters=True) for file in files)
