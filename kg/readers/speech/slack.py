"""A day of a channel in Slack's export. Its lists of users and channels are no documents."""

import html
import io
import json
import re
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Any
from zipfile import ZipFile

from kg.readers.decoding import to_text
from kg.readers.source import Results, Source
from kg.readers.speech.chat import Post, chat_document

_MARKUP = re.compile(r"<([@#!]?)([^<>|]{1,2000})(?:\|([^<>]*))?>")
_USERS = "users.json"
_SPOKEN = (None, "thread_broadcast", "file_share", "me_message", "bot_message")


def read(source: Source) -> Results:
    messages = [entry for entry in json.loads(source.text()) if "ts" in entry]
    if not any((message.get("text") or "").strip() for message in messages):
        return
    names = _users(source) | {
        message["user"]: name
        for message in messages
        if "user" in message and (name := _name(message))
    }
    *_, channel, _ = ["", *re.split(r"[/\\!]", source.name)]
    messages.sort(key=lambda message: float(message["ts"]))
    posts = [_post(message, names) for message in messages]
    yield chat_document(source, posts, f"#{channel}, {posts[0].day}" if channel else "")


def _users(source: Source) -> dict[str, str]:
    """The export lists them in the folder above each channel's."""
    if (archive := source.container) and archive.data.startswith(b"PK"):
        member = PurePosixPath(source.name.removeprefix(f"{archive.name}!"))
        return _packed_users(archive.data, str(member.parent.parent / _USERS))
    listing = Path(source.name).parent.parent / _USERS
    return _named(listing.read_bytes()) if listing.is_absolute() and listing.is_file() else {}


@lru_cache(maxsize=1)
def _packed_users(archive: bytes, member: str) -> dict[str, str]:
    with ZipFile(io.BytesIO(archive)) as files:
        return _named(files.read(member)) if member in files.namelist() else {}


@lru_cache(maxsize=1)
def _named(listing: bytes) -> dict[str, str]:
    return {user["id"]: _name(user) for user in json.loads(to_text(listing))}


def _name(record: dict[str, Any]) -> str:
    profile = record.get("user_profile") or record.get("profile") or {}
    names = (profile.get("real_name"), record.get("real_name"), profile.get("display_name"))
    return next(filter(None, names), record.get("name", ""))


def _post(message: dict[str, Any], names: Mapping[str, str]) -> Post:
    def shown(link: re.Match[str]) -> str:
        return names.get(link[2]) or link[3] or link[2]

    sent = datetime.fromtimestamp(float(message["ts"]), UTC)
    user = message.get("user", "")
    author = names.get(user) or message.get("username") or user
    return Post(
        f"{sent:%Y-%m-%d %H:%M} UTC",
        sent.date().isoformat(),
        author if message.get("subtype") in _SPOKEN else "",
        html.unescape(_MARKUP.sub(shown, message.get("text") or "")),
        len(message.get("files", ())),
    )
