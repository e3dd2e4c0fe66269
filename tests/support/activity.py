"""Tells from /proc when programs have dealt with all that they were sent.

Input gets no answer, but a thread with something to read is not asleep. So if the editor, the X
server, the window manager and the bus all sleep at one instant, nothing is on its way between them.
"""
import os
import re
import time

# A frame that has been asked for starts within this many seconds.
FRAME = 0.02
STATUS = re.compile(rb"\nState:\t(.).*\nvoluntary_ctxt_switches:\t(\d+)\n\w+:\t(\d+)", re.DOTALL)


def read(path):
    """Unbuffered and undecoded, since a test does this thousands of times."""
    with open(path, "rb", buffering=0) as file:
        return file.read(16384)


def list_threads(pid, with_workers=False):
    """GLib calls its workers "pool", and those that they start are each called "worker"."""
    try:
        threads = [f"/proc/{pid}/task/{name}" for name in os.listdir(f"/proc/{pid}/task")]
        return [thread for thread in threads
                if with_workers or not read(f"{thread}/comm").startswith((b"pool", b"worker"))]
    except (FileNotFoundError, ProcessLookupError):
        return list_threads(pid, with_workers) if os.path.exists(f"/proc/{pid}") else []


def count_turns(thread):
    """How often a thread has run, or None while it has work."""
    try:
        state, *switches = STATUS.search(read(f"{thread}/status")).groups()
    except (FileNotFoundError, ProcessLookupError):
        return 0
    return None if state in b"RD" else sum(map(int, switches))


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
