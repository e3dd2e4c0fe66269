"""Tells from /proc when programs have dealt with all that they were sent.

Input gets no answer, but a thread with something to read is not asleep. So if the editor, the X
server, the window manager and the bus all sleep at one instant, nothing is on its way between them.
"""
import os
import time
from pathlib import Path

# A frame that has been asked for starts within this many seconds.
FRAME = 0.02


def list_threads(pid, with_workers=False):
    """GLib calls its workers "pool"."""
    try:
        return [thread for thread in Path(f"/proc/{pid}/task").iterdir()
                if with_workers or not (thread / "comm").read_text().startswith("pool")]
    except (FileNotFoundError, ProcessLookupError):
        return list_threads(pid, with_workers) if os.path.exists(f"/proc/{pid}") else []


def count_turns(thread):
    """How often a thread has run, or None while it has work."""
    try:
        status = dict(line.split(":", 1) for line in (thread / "status").read_text().splitlines())
    except (FileNotFoundError, ProcessLookupError):
        return 0
    if status["State"].split()[0] in "RD":
        return None
    return int(status["voluntary_ctxt_switches"]) + int(status["nonvoluntary_ctxt_switches"])


def wait_for_lull(find_threads, deadline):
    """Each thread's turns at an instant when all slept, or None if there was none in time."""
    before = None
    while time.monotonic() < deadline:
        turns = {thread: count_turns(thread) for thread in find_threads()}
        if None in turns.values():
            time.sleep(0.003)
        elif turns == before:
            return turns
        before = turns
    return None


def wait_for_frames(find_threads, most_frames, timeout):
    """Waits for a lull, and for the frames that follow it, until one does not come."""
    deadline = time.monotonic() + timeout
    turns = wait_for_lull(find_threads, deadline)
    for _ in range(most_frames):
        time.sleep(FRAME)
        before, turns = turns, wait_for_lull(find_threads, deadline)
        if turns in (before, None):
            return
