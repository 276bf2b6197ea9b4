"""Read a call's fields from a query string, a form, a multipart body or JSON."""

import json

from tests.standin.refusals import Violation

# A form carries no types. These stay text even when they look like JSON, as "12" does.
TEXTS = {
    "callback_query_id",
    "caption",
    "description",
    "file_id",
    "inline_message_id",
    "language_code",
    "message_effect_id",
    "secret_token",
    "short_description",
    "text",
}


class Fields(dict):
    """A call's fields. A missing one is the caller's bug."""

    def __missing__(self, name):
        raise Violation(f"{name} is required")


class Attachment(str):
    """An `attach://name` reference, with the bytes that it names."""

    data: bytes


async def read_fields(request):
    fields = Fields(_decoded(request.query.items()))
    try:
        if request.content_type == "application/json":
            fields.update(await request.json())
        elif request.content_type == "multipart/form-data":
            fields.update(_decoded([await _part(part) async for part in await request.multipart()]))
        else:
            fields.update(_decoded((await request.post()).items()))
    except (ValueError, TypeError) as error:
        raise Violation(f"can't read the body: {error}") from error
    _attach(fields)
    return fields


async def _part(part):
    data = bytes(await part.read())
    return part.name, data if part.filename else data.decode()


def _decoded(pairs):
    for name, value in pairs:
        try:
            yield name, value if name in TEXTS or isinstance(value, bytes) else json.loads(value)
        except ValueError:
            yield name, value


def _attach(fields):
    for field in ("media", "photo"):
        holder = fields.get(field)
        reference = holder.get(field) if isinstance(holder, dict) else None
        if isinstance(reference, str) and reference.startswith("attach://"):
            attachment = holder[field] = Attachment(reference)
            name = reference.removeprefix("attach://")
            attachment.data = fields[name]
            del fields[name]


def without_uploads(value):
    """A copy that is light enough for the call log."""
    if isinstance(value, dict):
        return {name: without_uploads(inner) for name, inner in value.items()}
    return "<upload>" if isinstance(value, bytes | Attachment) else value
