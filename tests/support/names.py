"""Reads the accessible names, or the controls, of a whole window at once.

libatspi waits for each answer before it asks again, which cost most of the UI tests' time. Here
all questions that can be asked are under way together.
"""
import functools
from collections import namedtuple

from gi.repository import Gio, GLib

from support.desktop import PATIENCE

ACCESSIBLE, COMPONENT = "org.a11y.atspi.Accessible", "org.a11y.atspi.Component"
OF_ACCESSIBLE = GLib.Variant("(s)", (ACCESSIBLE,))
IN_WINDOW = GLib.Variant("(u)", (1,))
PAGE_TAB = 37
# By path. A widget's role never changes.
ROLES = {}

Control = namedtuple("Control", "route role name parent_name x y width height")


@functools.cache
def connect():
    address, = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1)
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)


@functools.cache
def pack_index(index):
    return GLib.Variant("(i)", (index,))


class Reading:
    """Leaving it waits for every answer."""

    def __init__(self, bus_name, skip=None):
        self.bus_name, self.skip = bus_name, skip
        self.names = []
        self.unanswered = 0
        self.context = GLib.MainContext()

    def __enter__(self):
        self.context.push_thread_default()
        return self

    def __exit__(self, *exception):
        try:
            while self.unanswered:
                self.context.iteration(True)
        finally:
            self.context.pop_thread_default()

    def ask(self, path, interface, method, arguments, then):
        def answered(bus, result):
            self.unanswered -= 1
            try:
                answer = bus.call_finish(result).get_child_value(0)
            except GLib.Error:
                return  # The widget has gone.
            then(answer)
        self.unanswered += 1
        connect().call(self.bus_name, path, interface, method, arguments, None, 0, PATIENCE * 1000,
                       None, answered)

    def read(self, path, route):
        def described(properties):
            name = properties.lookup_value("Name").get_string()
            count = properties.lookup_value("ChildCount").get_int32()
            if name == self.skip:
                return
            self.names.append((route, name, path))
            if count == 1 and name and not name.startswith(("Gtk", "Adw", "Ml")):
                self.unless_tab(path, lambda: self.read_children(path, route, name, count))
            else:
                self.read_children(path, route, name, count)
        self.ask(path, "org.freedesktop.DBus.Properties", "GetAll", OF_ACCESSIBLE, described)

    def unless_tab(self, path, then):
        """The insides of tabs are a third of a window, and only repeat their names."""
        def answered(role):
            ROLES[path] = role
            if role.get_uint32() != PAGE_TAB:
                then()
        if path in ROLES:
            answered(ROLES[path])
        else:
            self.ask(path, ACCESSIBLE, "GetRole", None, answered)

    def read_children(self, path, route, name, count):
        # GetChildren would be one question, but GTK 4.8 leaves a stack's pages out of it.
        for index in range(count):
            self.ask(path, ACCESSIBLE, "GetChildAtIndex", pack_index(index),
                     functools.partial(self.read_child, (*route, index), name))

    def read_child(self, route, parent_name, child):
        path = child.get_child_value(1).get_string()
        if parent_name == "GtkStackPage":
            self.ask(path, COMPONENT, "GetExtents", IN_WINDOW,
                     lambda box: box[2] and self.read(path, route))
        else:
            self.read(path, route)


def read_names(root, skip=None):
    """The route of child indexes, name and D-Bus path of the widgets in root, depth first.

    Hidden pages are left out, and so is the widget named skip with its own.
    """
    with Reading(root.app.bus_name, skip) as reading:
        reading.read(root.path, ())
    return sorted(reading.names)


def read_controls(root, roles):
    """A Control for each widget on screen in root that has one of the roles, depth first.

    The roles are a dictionary from their numbers to their names.
    """
    widgets = read_names(root)
    names = {route: name for route, name, _ in widgets}
    controls = []

    def add(route, role, box):
        if box[2]:
            controls.append(Control(route, role, names[route], names[route[:-1]], *box))

    def measure(route, path, number):
        if role := roles.get(number.get_uint32()):
            reading.ask(path, COMPONENT, "GetExtents", IN_WINDOW,
                        functools.partial(add, route, role))

    with Reading(root.app.bus_name) as reading:
        for route, _, path in widgets:
            reading.ask(path, ACCESSIBLE, "GetRole", None,
                        functools.partial(measure, route, path))
    return sorted(controls)
