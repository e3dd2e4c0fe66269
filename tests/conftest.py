import os

from support.paths import ROOT

os.environ.update(
    LC_ALL="C.UTF-8",
    G_DEBUG="fatal-warnings",
    # Lets the sanitizers see GLib's small allocations, and makes a report differ from status 1.
    G_SLICE="always-malloc",
    ASAN_OPTIONS="exitcode=99",
    UBSAN_OPTIONS="exitcode=99",
    LSAN_OPTIONS=f"suppressions={ROOT}/tests/support/leaks.supp:print_suppressions=0",
)
os.environ.pop("LANGUAGE", None)


def pytest_terminal_summary(terminalreporter):
    passed, failed, errors, skipped = (len(terminalreporter.stats.get(outcome, []))
                                       for outcome in ("passed", "failed", "error", "skipped"))
    terminalreporter.write_line(f"{passed} passed, {failed + errors} failed, {skipped} skipped")


def pytest_collection_modifyitems(items):
    """Window tests are the longest, so they start first and the short ones fill in the end."""
    items.sort(key=lambda item: "launch" not in item.fixturenames)
