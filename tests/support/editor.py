"""Drives the real window with pointer and keys, and reads it back through AT-SPI."""
import contextlib
import os
import re
import signal
import subprocess
import time
import xml.etree.ElementTree as ElementTree
from itertools import chain
from pathlib import Path

import gi
from PIL import ImageGrab

from support.activity import list_threads, wait_for_frames
from support.desktop import PATIENCE, wait_for
from support.names import read_controls, read_names
from support.paths import BUILD

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

BUS_NAME = "org.marchland.Marchland"
BUS_PATH = "/org/marchland/Marchland"
FIT_MARGIN = 8
MENU_ROLES = ("menu item", "check menu item", "radio menu item")
PRESSABLE_ROLES = ("push button", "toggle button", *MENU_ROLES, "page tab")
# A role that older libatspi has no name for.
SWITCH = 130
COMPLAINTS = "CRITICAL|(Marchland|Gtk|Adwaita|GObject)-WARNING|runtime error|Sanitizer"
UNALLOCATED = r".*Gtk-WARNING .* snapshot {} \w+ without a current allocation\n+"
GTK_FAULTS = (
    # Also in a bare GtkSourceView: when a frame comes before changed text has been measured, it is
    # measured while being painted, which is too late for the scrollbar.
    UNALLOCATED.format("GtkGizmo"),
    # The file chooser's path bar gives its two arrows no place until it has looked up the folder.
    UNALLOCATED.format("GtkButton") * 2,
)
# A button that is pressed without the pointer stays down this long before GTK clicks it.
BUTTON_SECONDS = 0.25
# Enough to show a window and focus it, and to see out any animation but a spinner.
FRAMES_TO_ANSWER, FRAMES_TO_REST = 3, 40

# By default a question goes unanswered after 0.8 seconds.
Atspi.set_timeout(PATIENCE * 1000, PATIENCE * 1000)


def xdotool(*arguments, check=True):
    return subprocess.run(["xdotool", *map(str, arguments)], check=check, capture_output=True,
                          text=True).stdout.strip()


def read_clipboard():
    return subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True,
                          timeout=PATIENCE).stdout


def extents(widget):
    return Atspi.Component.get_extents(widget, Atspi.CoordType.WINDOW)


def is_hidden(widget):
    return widget is None or (widget.get_component_iface() and not extents(widget).width)


def follow(widget, route):
    """Goes down by these child indexes. None if that leads off the screen."""
    for index in route:
        if is_hidden(widget):
            return None
        widget = widget.get_child_at_index(index)
    return None if is_hidden(widget) else widget


def role_of(widget):
    """Only later GTK tells toggle buttons and switches apart."""
    if widget.get_role() == SWITCH:
        return "check box"
    return widget.get_role_name().replace("toggle button", "push button")


def text_of(widget):
    return Atspi.Text.get_text(widget, 0, Atspi.Text.get_character_count(widget))


def label_of(widget):
    """The text of the label that the widget says it is labelled by, or None."""
    return next((text_of(relation.get_target(0)) for relation in widget.get_relation_set()
                 if relation.get_relation_type() == Atspi.RelationType.LABELLED_BY), None)


class Editor:
    """One run of the program. Widgets are found by their accessible names, in the top window."""

    def __init__(self, home, *arguments, environment=None, wrapper=(),
                 program=BUILD / "src/app/marchland", font="Cantarell 11"):
        self.log = Path(home, "stderr.txt")
        self.was_killed = False
        self.gtk_faults = list(GTK_FAULTS)
        self.last_names = {}
        variables = {key: value for key, value in os.environ.items()
                     if not key.endswith("_HOME")}
        variables.update(HOME=str(home), GSK_RENDERER="cairo", GDK_DEBUG="gl-disable",
                         GDK_DISABLE="gl,vulkan",
                         GSETTINGS_BACKEND="keyfile", GIO_USE_VFS="local", GTK_USE_PORTAL="0",
                         ADW_DISABLE_PORTAL="1", G_DEBUG="fatal-criticals")
        variables.update(environment or {})
        settings = Path(home, ".config/gtk-4.0/settings.ini")
        settings.parent.mkdir(parents=True, exist_ok=True)
        # A blinking cursor would never let the window rest.
        settings.write_text(f"[Settings]\ngtk-cursor-blink=0\ngtk-font-name={font}\n")

        xdotool("mousemove", 0, 0)
        with self.log.open("w") as log:
            self.process = subprocess.Popen([*wrapper, program, *map(str, arguments)],
                                            env=variables, stderr=log, cwd=home)
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        try:
            self.application = self.wait(self._find_application, "the application")
            self.wait(self.has_focus, "the window")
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
        assert not re.search(COMPLAINTS, re.sub("|".join(self.gtk_faults), "", log)), log

    def stop(self):
        """Ends the program, and fails if it crashed or logged a warning."""
        status = None if self.was_killed else self.process.poll()
        self.kill()
        assert status in (None, 0), self.log.read_text(errors="replace")

    def wait(self, condition, what="the condition", **options):
        def alive_and_true():
            assert self.process.poll() in (None, 0), self.log.read_text(errors="replace")
            # A widget may go while it is being read.
            with contextlib.suppress(GLib.Error):
                return condition()
        return wait_for(alive_and_true, what, **options)

    def settle(self, frames=FRAMES_TO_ANSWER, with_workers=False):
        """Waits until all input has been handled and its outcome drawn."""
        def find_threads():
            return [thread for pid in os.environ["MARCHLAND_DESKTOP_PIDS"].split()
                    for thread in list_threads(pid)] + list_threads(self.process.pid, with_workers)
        wait_for_frames(find_threads, frames, PATIENCE)

    def rest(self):
        """Waits until nothing moves."""
        self.settle(FRAMES_TO_REST)

    # Reading the window

    def windows(self):
        children = (self.application.get_child_at_index(index)
                    for index in range(self.application.get_child_count()))
        return [child for child in children if child is not None]

    def top_window(self):
        windows = self.windows()
        titled = [window for window in windows if window.get_name() == self.title()]
        return (titled or windows)[-1]

    def has_focus(self):
        return xdotool("getactivewindow", "getwindowpid", check=False) == str(self.process.pid)

    def title(self):
        return xdotool("getactivewindow", "getwindowname", check=False)

    def widgets(self, within=None):
        """Yields the widgets on screen, depth first."""
        pending = [within or self.top_window()]
        while pending:
            widget = pending.pop()
            try:
                if is_hidden(widget):
                    continue
                children = [widget.get_child_at_index(index)
                            for index in range(widget.get_child_count())]
            except GLib.Error:
                continue
            pending.extend(reversed(children))
            yield widget

    def controls(self, roles):
        names = {number: Atspi.role_get_name(Atspi.Role(number))
                 for number in range(Atspi.Role.LAST_DEFINED)} | {SWITCH: "check box"}
        return read_controls(self.top_window(),
                             {number: name for number, name in names.items() if name in roles})

    def named(self, fits, within=None, skip=None):
        """Yields the widgets on screen whose names fit: first any that did last time."""
        def verify(readings):
            for route, name, path in readings:
                with contextlib.suppress(GLib.Error):
                    if fits(name) and (widget := follow(root, route)) and widget.path == path \
                            and fits(widget.get_name()):
                        yield widget

        root = within or self.top_window()
        yield from verify(self.last_names.get((root.path, skip), []))
        self.last_names[root.path, skip] = read_names(root, skip)
        yield from verify(self.last_names[root.path, skip])

    def labelled_menu_items(self, label):
        """Later GTK gives the items of its menus no name, only a label."""
        root = self.top_window()
        for control in self.controls(MENU_ROLES):
            if not control.name and (item := follow(root, control.route)) \
                    and label_of(item) == label:
                yield item

    def lookup(self, name, role=None, within=None, partial=False, skip=None):
        """A widget on screen with this name, or None."""
        for widget in self.named(lambda own: name in own if partial else own == name, within, skip):
            with contextlib.suppress(GLib.Error):
                if role in (None, role_of(widget)):
                    return widget
        return None

    def find(self, name, role=None, within=None, partial=False):
        return self.wait(lambda: self.lookup(name, role, within, partial), f"“{name}”")

    def shows(self, text):
        """Waits for a label or control whose name contains the text."""
        return self.wait(lambda: self._lookup_passing(text) or self.lookup(text, partial=True),
                         f"“{text}”")

    def _lookup_passing(self, text):
        """A walk through the whole editor could outlast a passing message."""
        return self.lookup(text, partial=True, skip="MlEditor")

    def toasts(self, text):
        """Waits for a passing message."""
        return self.wait(lambda: self._lookup_passing(text), f"“{text}”")

    def field_text(self, name):
        return text_of(self.find(name, "text"))

    def screenshot(self, path=None):
        """The top window, as a PIL image."""
        self.rest()
        frame = extents(self.top_window())
        left, top = self._frame_origin()
        image = ImageGrab.grab((left, top, left + frame.width, top + frame.height),
                               xdisplay=os.environ["DISPLAY"])
        if path:
            image.save(path)
        return image

    def grab(self, top_left, bottom_right):
        """A part of the screen, as a PIL image."""
        self.rest()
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
        self.rest()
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

    def tab_to(self, widget):
        """Presses Tab until the widget, or the row that holds it, has the focus."""
        def arrived():
            return any(each.get_state_set().contains(Atspi.StateType.FOCUSED)
                       for each in (widget, widget.get_parent())) or self.key("Tab")
        self.wait(arrived, f"Tab to reach “{widget.get_name()}”")

    def burst(self, *chords, milliseconds=0):
        """Keys that come this far apart, whether or not the window has kept up."""
        with contextlib.nullcontext() if milliseconds else self.frozen():
            xdotool("key", "--delay", milliseconds, *chords)
        self.settle()

    @contextlib.contextmanager
    def frozen(self):
        """Stands for a busy moment: the input sent meanwhile is handled all at once afterwards."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)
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
        self.wait(lambda: read_clipboard() == text.encode(), "the clipboard")

    def click(self, target, role=None, hold=None):
        """Clicks a widget, one found by name, or a point on the screen."""
        if isinstance(target, str):
            target = self.find(target, role)
        if not isinstance(target, tuple):
            left, top, width, height = self.screen_box(target)
            # Low down, since later GTK leaves the padding of a widget's parents out of its place.
            target = left + width // 2, top + height * 4 // 5
        self.drag(target, hold=hold)

    def click_corner(self, widget):
        """For a small button deep in padding, which later GTK puts too far left for click()."""
        left, top, width, height = self.screen_box(widget)
        self.click((left + width * 5 // 6, top + height * 4 // 5))

    def drag(self, *points, hold=None, button=1, release=True):
        # GTK merges the moves that come within a frame, so each waits for its own.
        steps = [["mousemove", *point] for point in points]
        steps.insert(1, ["mousedown", button])
        # A frame passes before a left click ends: after a layout GTK asks for the state
        # of the buttons, and drops a click whose release it has yet to read.
        if release and len(points) == 1 and button == 1:
            steps.append([])
        steps[-1] += ["mouseup", button] if release else []
        # A press goes where GTK last saw the pointer, and after a popover it may miss one jump.
        steps.insert(0, ["mousemove", points[0][0] - 1, points[0][1]])
        if hold:
            steps[0][:0] = ["keydown", hold]
            steps[-1] += ["keyup", hold]
        for step in steps:
            xdotool(*step)
            self.settle()

    def release(self, button=1):
        xdotool("mouseup", button)
        self.settle()

    def press(self, name, role=None):
        """Activates a control without the pointer: for menu items, or one scrolled out of sight."""
        roles = (role,) if role else PRESSABLE_ROLES

        def actionable():
            # A button with a mnemonic has its name twice over, once with the underscore.
            namesakes = self.named(lambda own: own.replace("_", "") in (name, f"{name} {name}"))
            return next((widget for widget in chain(namesakes, self.labelled_menu_items(name))
                         if widget.get_role_name() in roles and widget.get_action_iface()
                         and Atspi.Action.get_n_actions(widget)), None)
        Atspi.Action.do_action(self.wait(actionable, f"“{name}”"), 0)
        time.sleep(BUTTON_SECONDS)
        self.settle()

    def fill(self, name, text):
        """Types into a field, and presses Enter."""
        self.click(name, "text")
        self.key("ctrl+a", "BackSpace")
        self.type(text + "\n")

    def activate(self, action, parameter=None, window=1):
        """Activates an action of a window, or with None of the application, over D-Bus.

        The parameter is a GLib.Variant.
        """
        path = BUS_PATH if window is None else f"{BUS_PATH}/window/{window}"
        parameters = [] if parameter is None else [parameter]
        self.bus.call_sync(BUS_NAME, path, "org.gtk.Actions", "Activate",
                           GLib.Variant("(sava{sv})", (action, parameters, {})),
                           None, Gio.DBusCallFlags.NONE, -1)
        self.settle()

    def _describe(self, action, window):
        return self.bus.call_sync(BUS_NAME, f"{BUS_PATH}/window/{window}", "org.gtk.Actions",
                                  "Describe", GLib.Variant("(s)", (action,)),
                                  None, Gio.DBusCallFlags.NONE, -1)[0]

    def is_enabled(self, action, window=1):
        return self._describe(action, window)[0]

    def state(self, action, window=1):
        return self._describe(action, window)[2][0]

    def canvas(self, size=(840, 800), sheet="Large", name=None):
        """A function from the pixels of a picture of this size to the screen, before any zoom.

        Ask on the page that first shows the picture: it stays in that place on the others.
        """
        name = name or f"Map: {sheet}"
        left, top, width, height = self.screen_box(self.find(name))
        zoom = min((width - 2 * FIT_MARGIN) / size[0], (height - 2 * FIT_MARGIN) / size[1], 1)
        # Halves go up, as in the program, and not to the even number.
        left += int((width - size[0] * zoom) / 2 + 0.5)
        top += int((height - size[1] * zoom) / 2 + 0.5)
        return lambda x, y: (round(left + x * zoom), round(top + y * zoom))

    # Files

    def choose_file(self, title, path):
        """Answers the file chooser with this title."""
        self.wait(lambda: self.title() == title, f"“{title}”")
        self.settle(with_workers=True)
        # Typing would race with the chooser's own completion.
        self.copy(str(path))
        self.key("ctrl+l", "ctrl+a", "ctrl+v")

        def is_open():
            self.settle(with_workers=True)
            return self.title() == title

        # The chooser ignores Return until it has looked the path up, and does not say when that is.
        # Then it presses its button twice, with a lookup between. Another Return before both are
        # over would answer the dialog that comes next.
        def accepted():
            if is_open():
                self.key("Return")
                for _ in range(3):
                    if is_open():
                        time.sleep(BUTTON_SECONDS)
                return False
            return self.title() != ""
        self.wait(accepted, "the file chooser to close")
        self.settle()

    def save(self, path):
        """Saves a modified map that has a file already, and returns the root of its XML."""
        self.wait(lambda: self.title().startswith("•"), "an unsaved edit")
        self.key("ctrl+s")
        self.wait(lambda: not self.title().startswith("•"), "the save")
        return ElementTree.parse(path).getroot() if Path(path).suffix == ".xml" else None
