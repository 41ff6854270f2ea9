"""Real Codex sessions, driven by the mock model. Runs inside real_codex.sh only."""

from __future__ import annotations

import json
import signal
import subprocess
import tempfile
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from types import FrameType

from mock_servers import Json, MockModel

SECONDS_PER_STEP = 120
# These cost time at each start and have no say in a decision.
FEATURES_OFF = ("apps", "plugins", "shell_snapshot")
FALLBACK_WARNING = "invalid value for `sandbox_mode`"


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
    unanswered: bool = False  # It needed an approval that the front end cannot ask for.


class Session(ABC):
    front_end: str

    def __init__(self) -> None:
        self.model = MockModel()
        self.hosts_asked_about: set[str] = set()

    def command_line(self) -> list[str]:
        provider = f'{{name="mock", base_url="http://127.0.0.1:{self.model.server_port}"}}'
        settings = ['model_provider="mock"', f"model_providers.mock={provider}"]
        settings += [f"features.{feature}=false" for feature in FEATURES_OFF]
        return ["codex", self.front_end, *(f"--config={setting}" for setting in settings)]

    def run(self, commands: list[str], escalate: bool = False) -> list[Call]:
        """Has the model ask for all of `commands` at once, which is cheaper than a turn each."""
        first = len(self.model.results)
        calls = {f"call{first + index}": Call() for index in range(len(commands))}
        self.model.pending = [
            tool_call(call_id, command, escalate) for call_id, command in zip(calls, commands)
        ]
        self.take_turn(calls)
        if not calls.keys() <= self.model.results.keys():
            raise Broken("the turn ended before Codex decided")
        for call_id, call in calls.items():
            call.result = self.model.results[call_id]
        return list(calls.values())

    @abstractmethod
    def take_turn(self, calls: dict[str, Call]) -> None:
        """Lets the model make its pending calls, and notes what the front end shows of them."""


class Exec(Session):
    """`codex exec`, in which every request for approval fails."""

    front_end = "exec"

    def take_turn(self, calls: dict[str, Call]) -> None:
        command = [*self.command_line(), "--skip-git-repo-check", "--ephemeral", "go"]
        subprocess.run(
            command, input=b"", capture_output=True, timeout=SECONDS_PER_STEP, check=False
        )
        if self.model.reviews:
            raise Broken("codex exec does not show which request a model approved")
        for call_id, call in calls.items():
            call.unanswered = "approval request failed" in self.model.results.get(call_id, "")


class AppServer(Session):
    """A client of `codex app-server` that accepts each approval request, one time only."""

    front_end = "app-server"

    def __init__(self) -> None:
        super().__init__()
        signal.signal(signal.SIGALRM, time_out)
        self.calls: dict[str, Call] = {}
        self.warnings: list[str] = []
        self.log = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen(
            self.command_line(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self.log,
            encoding="utf-8",
        )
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
        print(json.dumps(message), file=self.process.stdin, flush=True)

    def receive(self) -> Json:
        assert self.process.stdout
        signal.alarm(SECONDS_PER_STEP)
        line = self.process.stdout.readline()
        signal.alarm(0)
        if not line:
            self.log.seek(0)
            raise Broken(self.log.read().strip())
        message: Json = json.loads(line)
        if "method" in message:
            self.note(message["method"], message.get("params", {}))
            if "id" in message:
                self.send({"id": message["id"], "result": {"decision": "accept"}})
        return message

    def note(self, method: str, params: Json) -> None:
        item = params.get("item", {})
        call_id = params.get("itemId") or params.get("targetItemId") or item.get("id")
        call = self.calls.get(call_id, Call())
        if method in ("configWarning", "warning"):
            text = " ".join(filter(None, map(params.get, ("summary", "details", "message"))))
            self.warnings += [] if text in self.warnings else [text]
        elif network := params.get("networkApprovalContext"):
            self.hosts_asked_about.add(network["host"])
        elif method == "item/commandExecution/requestApproval":
            call.approvers.append("human-only" if params.get("kind") == "humanCommand" else "user")
        elif method == "item/autoApprovalReview/started":
            call.approvers.append("auto-review")
        elif method == "item/completed":
            call.output += item.get("aggregatedOutput") or ""

    def call(self, method: str, params: Json) -> Json:
        self.send({"id": method, "method": method, "params": params})
        while (reply := self.receive()).get("id") != method:
            pass
        if "error" in reply:
            raise Broken(reply["error"]["message"])
        result: Json = reply["result"]
        return result

    def take_turn(self, calls: dict[str, Call]) -> None:
        self.calls = calls
        prompt = [{"type": "text", "text": "go"}]
        self.call("turn/start", {"threadId": self.thread, "input": prompt})
        while self.receive().get("method") != "turn/completed":
            pass


def front_end_to_compare(server: AppServer) -> Session:
    """When requirements replace a permission profile, app-server keeps its denies and its proxy
    and `codex exec` keeps nothing. policylint follows `codex exec` there."""
    server.call("thread/loaded/list", {})  # The warnings of the start come before its reply.
    return Exec() if any(FALLBACK_WARNING in text for text in server.warnings) else server


def time_out(number: int, frame: FrameType | None) -> None:
    raise TimeoutError(f"Codex gave no answer in {SECONDS_PER_STEP} s")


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
