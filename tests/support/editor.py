"""Drives the real window with pointer and keys, and reads it back through AT-SPI."""
import os
import re
import subprocess
import time
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import gi
from PIL import ImageGrab

from support.desktop import wait_for
from support.paths import BUILD

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

BUS_NAME = "org.marchland.Marchland"
BUS_PATH = "/org/marchland/Marchland"
FIT_MARGIN = 8
PRESSABLE_ROLES = ("push button", "toggle button", "menu item", "check menu item", "page tab")


def xdotool(*arguments, check=True):
    return subprocess.run(["xdotool", *map(str, arguments)], check=check, capture_output=True,
                          text=True).stdout.strip()


def extents(widget):
    return Atspi.Component.get_extents(widget, Atspi.CoordType.WINDOW)


def role_of(widget):
    """Only later GTK tells toggle buttons apart."""
    return widget.get_role_name().replace("toggle button", "push button")


def text_of(widget):
    return Atspi.Text.get_text(widget, 0, Atspi.Text.get_character_count(widget))


class Editor:
    """One run of the program. Widgets are found by their accessible names, in the top window."""

    def __init__(self, home, *arguments, environment=None, wrapper=(),
                 program=BUILD / "src/app/marchland"):
        self.log = Path(home, "stderr.txt")
        self.was_killed = False
        variables = {key: value for key, value in os.environ.items()
                     if not key.endswith("_HOME")}
        variables.update(HOME=str(home), GSK_RENDERER="cairo", GDK_DEBUG="gl-disable",
                         GDK_DISABLE="gl,vulkan",
                         GSETTINGS_BACKEND="keyfile", GIO_USE_VFS="local", GTK_USE_PORTAL="0",
                         ADW_DISABLE_PORTAL="1", G_DEBUG="fatal-criticals",
                         ASAN_OPTIONS="detect_leaks=0")
        variables.update(environment or {})
        settings = Path(home, ".config/gtk-4.0/settings.ini")
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text("[Settings]\ngtk-enable-animations=0\ngtk-cursor-blink=0\n"
                            "gtk-font-name=Cantarell 11\n")

        xdotool("mousemove", 0, 0)
        with self.log.open("w") as log:
            self.process = subprocess.Popen([*wrapper, program, *map(str, arguments)],
                                            env=variables, stderr=log, cwd=home)
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        try:
            self.application = self.wait(self._find_application, "the application")
            self.wait(lambda: xdotool("getactivewindow", "getwindowpid", check=False)
                      == str(self.process.pid), "the window")
        except AssertionError:
            # Left running, it would keep the bus name and open the files of later tests.
            self.process.kill()
            raise
        self.settle()

    def _find_application(self):
        desktop = Atspi.get_desktop(0)
        for index in range(desktop.get_child_count()):
            try:
                application = desktop.get_child_at_index(index)
                if application and application.get_process_id() == self.process.pid:
                    application.set_cache_mask(Atspi.Cache.INTERFACES)
                    return application
            except GLib.Error:
                continue
        return None

    def kill(self):
        """Ends the program as a crash would, and fails if it had logged a warning."""
        self.process.kill()
        self.process.wait()
        self.was_killed = True
        log = self.log.read_text(errors="replace")
        assert not re.search("CRITICAL|Marchland-WARNING|runtime error|Sanitizer", log), log

    def stop(self):
        """Ends the program, and fails if it crashed or logged a warning."""
        status = None if self.was_killed else self.process.poll()
        self.kill()
        assert status in (None, 0), self.log.read_text(errors="replace")

    def wait(self, condition, what="the condition", **options):
        def alive_and_true():
            assert self.process.poll() in (None, 0), self.log.read_text(errors="replace")
            return condition()
        return wait_for(alive_and_true, what, **options)

    def settle(self):
        """Waits until the main thread has been asleep for a few frames, its input handled."""
        def is_asleep(pid):
            stat = Path(f"/proc/{pid}/task/{pid}/stat").read_text()
            return stat.rsplit(")", 1)[1].split()[0] == "S"

        # The window manager holds each click for a moment, in which a key could overtake it.
        pids = [self.process.pid, *os.environ["MARCHLAND_DESKTOP_PIDS"].split()]
        asleep = 0
        for _ in range(1000):
            if asleep == 4 or self.process.poll() is not None:
                return
            time.sleep(0.01)
            asleep = asleep + 1 if all(map(is_asleep, pids)) else 0

    # Reading the window

    def windows(self):
        children = (self.application.get_child_at_index(index)
                    for index in range(self.application.get_child_count()))
        return [child for child in children if child is not None]

    def top_window(self):
        windows = self.windows()
        titled = [window for window in windows if window.get_name() == self.title()]
        return (titled or windows)[-1]

    def title(self):
        return xdotool("getactivewindow", "getwindowname", check=False)

    def widgets(self, within=None, skip=None):
        """Yields the widgets on screen, depth first, without the one named skip and its own."""
        pending = [within or self.top_window()]
        while pending:
            widget = pending.pop()
            try:
                if widget is None or (widget.get_component_iface() and not extents(widget).width):
                    continue
                if skip and widget.get_name() == skip:
                    continue
                children = [widget.get_child_at_index(index)
                            for index in range(widget.get_child_count())]
            except GLib.Error:
                continue
            pending.extend(reversed(children))
            yield widget

    def lookup(self, name, role=None, within=None, partial=False):
        """The first widget on screen with this name, or None."""
        for widget in self.widgets(within):
            try:
                own = widget.get_name() or ""
                if (name in own if partial else own == name) \
                        and role in (None, role_of(widget)):
                    return widget
            except GLib.Error:
                continue
        return None

    def find(self, name, role=None, within=None, partial=False):
        return self.wait(lambda: self.lookup(name, role, within, partial), f"“{name}”")

    def shows(self, text):
        """Waits for a label or control whose name contains the text."""
        return self.find(text, partial=True)

    def toasts(self, text):
        """Waits for a passing message, which a walk through the whole editor could outlast."""
        def is_shown():
            return any(text in widget.get_name() for widget in self.widgets(skip="MlEditor"))
        self.wait(is_shown, f"“{text}”")

    def field_text(self, name):
        return text_of(self.find(name, "text"))

    def screenshot(self, path=None):
        """The top window, as a PIL image."""
        self.settle()
        frame = extents(self.top_window())
        left, top = self._frame_origin()
        image = ImageGrab.grab((left, top, left + frame.width, top + frame.height),
                               xdisplay=os.environ["DISPLAY"])
        if path:
            image.save(path)
        return image

    def grab(self, top_left, bottom_right):
        """A part of the screen, as a PIL image."""
        self.settle()
        return ImageGrab.grab((*top_left, *bottom_right), xdisplay=os.environ["DISPLAY"])

    # Pointer and keys

    def _frame_origin(self):
        """Where the top window's own coordinates start on the screen."""
        shape = dict(line.split("=") for line in
                     xdotool("getactivewindow", "getwindowgeometry", "--shell").splitlines())
        frame = extents(self.top_window())
        return (int(shape["X"]) + (int(shape["WIDTH"]) - frame.width) // 2,
                int(shape["Y"]) + (int(shape["HEIGHT"]) - frame.height) // 2)

    def screen_box(self, widget):
        box = extents(widget)
        left, top = self._frame_origin()
        # Later GTK starts the frame below zero, and takes that off its children twice.
        frame = extents(self.top_window())
        shift = 1 if widget == self.top_window() else 2
        return left + box.x - shift * frame.x, top + box.y - shift * frame.y, box.width, box.height

    def key(self, *chords):
        for chord in chords:
            xdotool("key", chord)
            self.settle()

    def type(self, text):
        """ASCII only: xdotool mangles the rest. Use copy() and Ctrl+V for that."""
        for index, line in enumerate(text.split("\n")):
            # A typed newline would arrive as Linefeed, which activates nothing.
            if index > 0:
                self.key("Return")
            if line:
                xdotool("type", "--delay", 4, "--", line)
        self.settle()

    def copy(self, text):
        subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def click(self, target, role=None, hold=None):
        """Clicks a widget, one found by name, or a point on the screen."""
        if isinstance(target, str):
            target = self.find(target, role)
        if not isinstance(target, tuple):
            left, top, width, height = self.screen_box(target)
            # Low down, since later GTK leaves the padding of a widget's parents out of its place.
            target = left + width // 2, top + height * 4 // 5
        self.drag(target, hold=hold)

    def drag(self, *points, hold=None, button=1, release=True):
        steps = ["mousemove", *points[0], "mousedown", button]
        for point in points[1:]:
            steps += ["sleep", 0.02, "mousemove", *point]
        steps += ["sleep", 0.01, "mouseup", button] if release else []
        xdotool(*(["keydown", hold, *steps, "keyup", hold] if hold else steps))
        self.settle()

    def release(self, button=1):
        xdotool("mouseup", button)
        self.settle()

    def press(self, name, role=None):
        """Activates a control without the pointer: for menu items, or one scrolled out of sight."""
        roles = (role,) if role else PRESSABLE_ROLES

        def actionable():
            # A button with a mnemonic has its name twice over, once with the underscore.
            return next((widget for widget in self.widgets()
                         if widget.get_name().replace("_", "") in (name, f"{name} {name}")
                         and widget.get_role_name() in roles and widget.get_action_iface()
                         and Atspi.Action.get_n_actions(widget)), None)
        Atspi.Action.do_action(self.wait(actionable, f"“{name}”"), 0)
        self.settle()

    def fill(self, name, text):
        """Types into a field, and presses Enter."""
        self.click(name, "text")
        self.key("ctrl+a", "BackSpace")
        self.type(text + "\n")

    def activate(self, action, parameter=None, window=1):
        """Activates an action of the window over D-Bus. The parameter is a GLib.Variant."""
        parameters = [] if parameter is None else [parameter]
        self.bus.call_sync(BUS_NAME, f"{BUS_PATH}/window/{window}", "org.gtk.Actions", "Activate",
                           GLib.Variant("(sava{sv})", (action, parameters, {})),
                           None, Gio.DBusCallFlags.NONE, -1)
        self.settle()

    def is_enabled(self, action, window=1):
        reply = self.bus.call_sync(BUS_NAME, f"{BUS_PATH}/window/{window}", "org.gtk.Actions",
                                   "Describe", GLib.Variant("(s)", (action,)),
                                   None, Gio.DBusCallFlags.NONE, -1)
        return reply[0][0]

    def canvas(self, size=(840, 800), sheet="Large", within=None):
        """A function from the pixels of a picture of this size to the screen, before any zoom."""
        left, top, width, height = self.screen_box(self.find(f"Map: {sheet}", within=within))
        zoom = min((width - 2 * FIT_MARGIN) / size[0], (height - 2 * FIT_MARGIN) / size[1], 1)
        origin = round((size[0] * zoom - width) / 2), round((size[1] * zoom - height) / 2)
        return lambda x, y: (round(left + x * zoom - origin[0]), round(top + y * zoom - origin[1]))

    # Files

    def choose_file(self, title, path):
        """Answers the file chooser with this title."""
        self.wait(lambda: self.title() == title, f"“{title}”")
        self.settle()
        # Typing would race with the chooser's own completion.
        self.copy(str(path))
        self.key("ctrl+l", "ctrl+a", "ctrl+v")

        # The chooser drops a Return that comes while it is still looking the path up.
        def accepted():
            time.sleep(0.3)
            if self.title() == title:
                self.key("Return")
                time.sleep(0.2)
            return self.title() not in (title, "")
        self.wait(accepted, "the file chooser to close")
        self.settle()

    def save(self, path):
        """Saves a modified map that has a file already, and returns the root of its XML."""
        self.wait(lambda: self.title().startswith("•"), "an unsaved edit")
        self.key("ctrl+s")
        self.wait(lambda: not self.title().startswith("•"), "the save")
        return ElementTree.parse(path).getroot() if Path(path).suffix == ".xml" else None
