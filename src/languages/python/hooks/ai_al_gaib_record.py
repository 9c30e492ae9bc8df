"""What the hooks share: leaving the environment, and writing the lines that src/runners/records.ts reads."""

import os

# These are taken now, because a test may replace them.
from os import write as write_bytes
from time import time

FOLDER = os.environ.get("AI_AL_GAIB_REPORTS")
SCRIPTS = os.path.dirname(os.path.dirname(__file__))
LONGEST_TEXT = 4000

runner = None
descriptor = None
as_json = None


def write(**record):
    try:
        write_bytes(descriptor, (as_json(record) + "\n").encode())
    except (OSError, TypeError):
        pass  # No runner was found, or its folder cannot be written.


def safely(action):
    """A fault of ours must not reach the runner. The report may have gaps, and says so."""

    def guarded(*args):
        try:
            return action(*args)
        except Exception:
            write(kind="fault")

    return guarded


def leave_environment():
    """Takes what launch.sh added out of the environment, so that a runner that a test starts is not watched."""
    env = os.environ
    with open(os.path.join(SCRIPTS, "variables.tsv"), encoding="utf-8") as lines:
        for name, value, separator in (line.rstrip("\n").split("\t") for line in lines):
            rest = env.pop(name, "")
            if separator:
                rest = rest.replace(value + separator, "").replace(separator + value, "")
            if rest not in ("", value):
                env[name] = rest
    if "PATH" in env:
        env["PATH"] = ":".join(entry for entry in env["PATH"].split(":") if not entry.startswith(SCRIPTS))
    env.pop("AI_AL_GAIB_SHIMMED", None)


def enter(name):
    """Whether `name` is this process's runner. The first to ask is, and any other is something that its tests use."""
    global runner, descriptor, as_json
    if runner is None:
        from json import dumps

        runner, as_json = name, dumps
        leave_environment()
        path = os.path.join(FOLDER, "%d-%d.jsonl" % (time() * 1000, os.getpid()))
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        write(kind="runner", name=name)
    return runner == name


def error(type_name, message, frames):
    """`frames` are the files on the stack, innermost first."""
    return {"type": type_name, "message": message[:LONGEST_TEXT], "frames": list(dict.fromkeys(frames))[:20]}


def write_test(name, file, outcome, failure=None, flaky=False):
    """`name` has the form `Class::test[case]`. Only the case may hold any text."""
    titles, _, case = name.partition("[")
    known = {key: value for key, value in [("file", file), ("case", case[:-1]), ("error", failure)] if value}
    write(kind="test", name=name, path=titles.split("::"), outcome=outcome, flaky=flaky, **known)


def write_unloaded(file, message):
    if len(message) > LONGEST_TEXT:
        # The line that is cut is dropped, because half of a secret could not be hidden.
        message = message[-LONGEST_TEXT:].partition("\n")[2] or message[:LONGEST_TEXT]
    write(kind="unloaded", file=file, message=message)
