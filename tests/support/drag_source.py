"""Stands for a file manager: a small window from which the files named can be dragged."""
import sys

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

uris = "".join(Gio.File.new_for_path(path).get_uri() + "\r\n" for path in sys.argv[1:])
window = Gtk.Window(title="Files", decorated=False, default_width=60, default_height=60)
window.add_controller(Gtk.DragSource(
    actions=Gdk.DragAction.COPY,
    content=Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes(uris.encode()))))
window.present()
GLib.MainLoop().run()
