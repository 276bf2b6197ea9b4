"""Photos and voice notes: what Telegram accepts, and what it hands out again."""

import hashlib
import io
from dataclasses import dataclass, field

from PIL import Image

from tests.standin.fields import Attachment
from tests.standin.refusals import BadRequest, Violation

MEGABYTE = 1024 * 1024


@dataclass(frozen=True)
class File:
    """A photo or a recording that Telegram holds."""

    id: str
    kind: str
    size: int
    details: dict = field(compare=False)
    data: bytes | None = field(compare=False, repr=False)
    states_size: bool = True

    @property
    def path(self):
        return f"{self.kind}/{self.id}"

    def json(self):
        size = {"file_size": self.size} if self.states_size else {}
        return {"file_id": self.id, "file_unique_id": self.id[-16:], **size}


class Files:
    """All files, by id."""

    def __init__(self, keep_uploads):
        self._keep_uploads = keep_uploads
        self._files = {}

    def add(self, kind, data, details, keep=True, states_size=True):
        # Equal bytes get one id, so that an edit to the same picture is "not modified".
        file_id = f"{kind}-{hashlib.sha1(data).hexdigest()}"
        self._files[file_id] = File(
            file_id, kind, len(data), details, data if keep else None, states_size
        )
        return self._files[file_id]

    def from_bot(self, kind, value):
        """An upload, or the id of an earlier one."""
        data = value.data if isinstance(value, Attachment) else value
        if isinstance(data, bytes):
            details = _photo_details(data) if kind == "photo" else _voice_details(data)
            return self.add(kind, data, details, self._keep_uploads)
        if value not in self._files or self._files[value].kind != kind:
            raise BadRequest("wrong file identifier/HTTP URL specified")
        return self._files[value]

    def to_download(self, file_id):
        file = self._files.get(file_id)
        if file is None or file.data is None:
            raise BadRequest("invalid file_id")
        if file.size > 20 * MEGABYTE:
            raise BadRequest("file is too big")
        return file


def _photo_details(data):
    if len(data) > 10 * MEGABYTE:
        raise Violation(f"file of size {len(data)} bytes is too big for a photo")
    try:
        width, height = Image.open(io.BytesIO(data)).size
    except OSError as error:
        raise Violation("IMAGE_PROCESS_FAILED") from error
    if width + height > 10_000 or max(width, height) > 20 * min(width, height):
        raise Violation("PHOTO_INVALID_DIMENSIONS")
    return {"width": width, "height": height}


def _voice_details(data):
    # RFC 7845: the first Ogg page holds one segment, the Opus header.
    if not (data.startswith(b"OggS") and data[28:36] == b"OpusHead"):
        raise Violation("a voice note must be OGG/Opus")
    return {"duration": 0, "mime_type": "audio/ogg"}
