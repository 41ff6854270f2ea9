"""A real Codex session, driven by the mock model. Runs inside real_codex.sh only."""

from __future__ import annotations

import json
import signal
import subprocess
import tempfile
from dataclasses import dataclass, field
from types import FrameType

from mock_servers import Json, MockModel

SECONDS_PER_STEP = 120
# These cost time at each start and have no say in a decision.
FEATURES_OFF = ("apps", "plugins", "shell_snapshot")


class WillNotStart(Exception):
    """Codex rejects its configuration."""


class Broken(Exception):
    """The session began, but gave no answer that can be compared."""


@dataclass
class Call:
    """What became of one command that the model asked for."""

    result: str = ""  # What the model was told.
    output: str = ""  # What the command printed; unlike the result, no hook can replace it.
    approvers: list[str] = field(default_factory=list)


def time_out(number: int, frame: FrameType | None) -> None:
    raise TimeoutError(f"Codex gave no answer in {SECONDS_PER_STEP} s")


class Session:
    """A client of `codex app-server` that accepts each approval request, one time only."""

    def __init__(self) -> None:
        signal.signal(signal.SIGALRM, time_out)
        self.model = MockModel()
        self.events: list[Json] = []
        self.log = tempfile.TemporaryFile("w+")
        provider = f'{{name="mock", base_url="http://127.0.0.1:{self.model.server_port}"}}'
        settings = ['model_provider="mock"', f"model_providers.mock={provider}"]
        settings += [f"features.{feature}=false" for feature in FEATURES_OFF]
        process = subprocess.Popen(
            ["codex", "app-server", *(f"--config={setting}" for setting in settings)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self.log,
            encoding="utf-8",
        )
        assert process.stdin and process.stdout
        self.stdin, self.stdout = process.stdin, process.stdout
        client = {"name": "conformance", "version": "1"}
        capabilities = {"experimentalApi": True, "requiredHumanApproval": True}
        try:
            self.call("initialize", {"clientInfo": client, "capabilities": capabilities})
            self.send({"method": "initialized"})
            self.thread = self.call("thread/start", {"ephemeral": True})["thread"]["id"]
        except Broken as error:
            if "sandbox helper failed" in str(error):  # The policy loaded; bubblewrap balks at it.
                raise
            raise WillNotStart(str(error)) from None

    def send(self, message: Json) -> None:
        print(json.dumps(message), file=self.stdin, flush=True)

    def receive(self) -> Json:
        signal.alarm(SECONDS_PER_STEP)
        line = self.stdout.readline()
        if not line:
            self.log.seek(0)
            raise Broken(self.log.read().strip())
        message: Json = json.loads(line)
        if "method" in message:
            self.events.append(message)
            if "id" in message:
                self.send({"id": message["id"], "result": {"decision": "accept"}})
        return message

    def call(self, method: str, params: Json) -> Json:
        self.send({"id": method, "method": method, "params": params})
        while (reply := self.receive()).get("id") != method:
            pass
        if "error" in reply:
            raise Broken(reply["error"]["message"])
        result: Json = reply["result"]
        return result

    def params_of(self, *methods: str) -> list[Json]:
        return [event["params"] for event in self.events if event["method"] in methods]

    def warnings(self) -> list[str]:
        texts = (
            " ".join(params[key] for key in ("summary", "details", "message") if params.get(key))
            for params in self.params_of("configWarning", "warning")
        )
        return list(dict.fromkeys(texts))

    def hosts_asked_about(self) -> set[str]:
        approvals = self.params_of("item/commandExecution/requestApproval")
        contexts = (params.get("networkApprovalContext") for params in approvals)
        return {context["host"] for context in contexts if context}

    def run(self, commands: list[str], escalate: bool = False) -> list[Call]:
        """Has the model ask for all of `commands` at once, which is cheaper than a turn each."""
        first = len(self.model.results)
        calls = {f"call{first + index}": Call() for index in range(len(commands))}
        self.model.pending = [
            tool_call(call_id, command, escalate) for call_id, command in zip(calls, commands)
        ]
        prompt = [{"type": "text", "text": "go"}]
        self.call("turn/start", {"threadId": self.thread, "input": prompt})
        while (message := self.receive()).get("method") != "turn/completed":
            pass
        for event in self.events:
            note_event(event["method"], event.get("params", {}), calls)
        for call_id, call in calls.items():
            if call_id not in self.model.results:
                raise Broken(f"the turn ended early: {message['params']['turn'].get('error')}")
            call.result = self.model.results[call_id]
        return list(calls.values())


def tool_call(call_id: str, command: str, escalate: bool) -> Json:
    arguments = {"cmd": command, "shell": "/bin/bash", "yield_time_ms": 30_000}
    if escalate:
        arguments |= {"sandbox_permissions": "require_escalated", "justification": "test"}
    return {
        "type": "function_call",
        "name": "exec_command",
        "call_id": call_id,
        "arguments": json.dumps(arguments),
    }


def note_event(method: str, params: Json, calls: dict[str, Call]) -> None:
    item = params.get("item", {})
    call = calls.get(params.get("itemId") or params.get("targetItemId") or item.get("id"))
    if call is None:
        return
    if method == "item/commandExecution/requestApproval":
        call.approvers.append("human-only" if params.get("kind") == "humanCommand" else "user")
    elif method == "item/autoApprovalReview/started":
        call.approvers.append("auto-review")
    elif method == "item/completed":
        call.output += item.get("aggregatedOutput") or ""
