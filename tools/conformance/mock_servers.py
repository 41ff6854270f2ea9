"""Servers on the runner's loopback: the model that Codex talks to, and a web site."""

from __future__ import annotations

import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import urlsplit

Json = dict[str, Any]


class QuietHandler(BaseHTTPRequestHandler):
    def reply(self, content_type: str, body: str) -> None:
        self.send_response(200)
        self.send_header("content-type", content_type)
        self.send_header("content-length", str(len(body.encode())))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, format: str, *args: Any) -> None:
        pass


class BackgroundServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, handler: type[QuietHandler]) -> None:
        super().__init__(("127.0.0.1", 0), handler)
        threading.Thread(target=self.serve_forever, daemon=True).start()


class MockModel(BackgroundServer):
    """A Responses API that makes the pending tool calls and keeps their results.

    As the automatic reviewer, it approves everything.
    """

    def __init__(self) -> None:
        super().__init__(ModelHandler)
        self.pending: list[Json] = []
        self.results: dict[str, str] = {}
        self.reviews = 0

    def respond(self, request: Json, to_reviewer: bool) -> list[Json]:
        self.reviews += to_reviewer
        if not to_reviewer:
            if self.pending:
                calls, self.pending = self.pending, []
                return calls
            for item in request["input"]:
                if item.get("type") == "function_call_output":
                    self.results[item["call_id"]] = str(item["output"])
        text = '{"outcome": "allow"}' if to_reviewer else "done"
        content = [{"type": "output_text", "text": text}]
        return [{"type": "message", "role": "assistant", "content": content}]


class ModelHandler(QuietHandler):
    server: MockModel

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        items = self.server.respond(request, "x-openai-subagent" in self.headers)
        events = [{"type": "response.output_item.done", "item": item} for item in items]
        events.append({"type": "response.completed", "response": {"id": secrets.token_hex(8)}})
        self.reply("text/event-stream", "".join(f"data: {json.dumps(e)}\n\n" for e in events))


class MockSite(BackgroundServer):
    """Keeps the paths that were fetched, under whatever name."""

    def __init__(self) -> None:
        super().__init__(SiteHandler)
        self.paths: set[str] = set()


class SiteHandler(QuietHandler):
    server: MockSite

    def do_GET(self) -> None:
        self.server.paths.add(urlsplit(self.path).path)
        self.reply("text/plain", "")
