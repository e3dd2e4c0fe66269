"""Lettering and small drawings."""
import math
from collections.abc import Iterator
from contextlib import contextmanager

import cairo
from PIL import ImageColor

from design import Point
from ground import INK, PAPER

RED, GOLD, WHITE = "#a3301f", "#e9bd55", "#fffdf4"

# A drawing is a list of (fill, path), outlined in ink. Paths take SVG's absolute M, L, C and Z.
DRAWINGS = {
    "anchor": [("", "M 0 -4 L 0 6 M -3 -2 L 3 -2 M -5.5 1 C -5 7.5 5 7.5 5.5 1 M -6.5 3 L -5.5 1 "
                    "L -3.3 2 M 6.5 3 L 5.5 1 L 3.3 2 M 0 -4 C -3 -7.7 3 -7.7 0 -4")],
    "keep": [(WHITE, "M -6 7 L -5 -1 L -6 -2 L -6 -5 L -3.6 -5 L -3.6 -3 L -1.2 -3 L -1.2 -5 "
                     "L 1.2 -5 L 1.2 -3 L 3.6 -3 L 3.6 -5 L 6 -5 L 6 -2 L 5 -1 L 6 7 Z"),
             (INK, "M -1.4 7 L -1.4 3 C -1 1 1 1 1.4 3 L 1.4 7 Z")],
    "light": [(WHITE, "M -3.6 7 L -2 -3 L 2 -3 L 3.6 7 Z"),
              (RED, "M -2.9 3.4 L -2.4 0.4 L 2.4 0.4 L 2.9 3.4 Z"),
              (GOLD, "M -2 -3 L -2 -6 L 0 -8 L 2 -6 L 2 -3 Z"),
              ("", "M -4 -5 L -6.5 -6 M 4 -5 L 6.5 -6")],
    "salt": [(WHITE, "M -6.5 4 C -3 2 -2 -5 0 -5 C 2 -5 3 2 6.5 4 C 3 6.4 -3 6.4 -6.5 4 Z"),
             ("#c5d5dc", "M 0 -5 C 2 -5 3 2 6.5 4 C 5 5 3 5.6 1.5 5.7 C 2 2 1 -2 0 -5 Z")],
    "scales": [("", "M 0 -6.5 L 0 6 M -3 6 L 3 6 M -7 1 L -4.5 -4.5 L 4.5 -4.5 L 7 1 "
                    "M -4.5 -4.5 L -2 1 M 4.5 -4.5 L 2 1"),
               (GOLD, "M -7 1 C -6.5 4 -2.5 4 -2 1 Z M 7 1 C 6.5 4 2.5 4 2 1 Z")],
    "skull": [(WHITE, "M -3 6 L -3 3 C -9 0 -5 -6 0 -6 C 5 -6 9 0 3 3 L 3 6 Z"),
              (INK, "M -3.2 -1.5 L -1.5 -1.2 L -2.4 0.2 Z M 3.2 -1.5 L 1.5 -1.2 L 2.4 0.2 Z"),
              ("", "M -1 4 L -1 6 M 1 4 L 1 6")],
    "wisp": [("#e4f58c", "M 0 6.5 C -7 6 -5 0 -2.5 -2.5 L -1.5 0 C 0 -2 -1 -5 2 -7.5 "
                         "C 1.5 -3 9 5 0 6.5 Z")],
    "tide": [("#5ea7b8", "M -7 5 C -5 3 -4 -5 2 -5 C 5 -5 6 -2.5 5.5 -1 C 2 -4 -1 3 7 5 Z")],
    "crown": [(GOLD, "M -5 5 L -6.5 -4 L -2.8 0 L 0 -5.5 L 2.8 0 L 6.5 -4 L 5 5 Z")],
    "mountain": [("#dcd2d6", "M -9 4 L -5.4 -1.6 L -3.6 -2.2 L 0 -8 L 3 -3.8 L 4.6 -3 L 9 4"),
                 ("#8c7c98", "M 9 4 L 4.6 -3 L 3 -3.8 L 0 -8 L -0.6 -4 L 1.4 -1.4 L 0.6 3.6")],
    "bridge": [("#ecdcb4", "M -7 -4.4 C -3 -2.4 3 -2.4 7 -4.4 L 7 4.4 C 3 2.4 -3 2.4 -7 4.4 Z"),
               ("", "M -3 -2.8 L -3 2.8 M 0 -2.8 L 0 2.8 M 3 -2.8 L 3 2.8")],
    "arrow": [(GOLD, "M 3 0 L -6 -4.4 L -4 0 L -6 4.4 Z")],
    "oak": [("", "M 0 1 L 0 5"),
            ("#5c8f45", "M 0 2 C -6 3 -5 -2.5 -2.6 -2.6 C -3 -7 3 -7 2.6 -2.6 C 5 -2.5 6 3 0 2 Z")],
    "pine": [("", "M 0 3 L 0 5"),
             ("#6f7f78", "M -3.4 3 L -1.2 -0.6 L -2.4 -0.6 L 0 -6 L 2.4 -0.6 L 1.2 -0.6 "
                         "L 3.4 3 Z")],
    "reed": [("", "M -5 3 L 5 3 M 0 3 L 0 -4 M -1.6 3 L -3.2 -2 M 1.6 3 L 3.2 -2 M -2 5 L 3 5")],
    "grass": [("", "M -1 2 L -3 -1 M 0 2 L 0 -2.4 M 1 2 L 3 -1")],
    "wheat": [("", "M -6 2 C -3 -3.4 2 -3.4 6 2 M 1.6 -0.4 L 2.6 1.6 M -0.6 -0.6 L 0.2 1.2")],
    "ship": [("", "M 0 8 L 0 -22 M 12 5 L 21 0 L 0 -18"),
             (PAPER, "M -1 -17 C -6 -12 -11 -5 -13 3 L -1 3 Z M 2 -16 C 10 -11 13 -4 13 2 "
                     "C 9 1 5 1 2 3 C 4 -3 4 -10 2 -16 Z"),
             (RED, "M 0 -22 L -8 -20 L 0 -18.5 Z"),
             ("#8a5a36", "M -16 4 C -6 7 6 7 16 3.5 C 14 9 11 12 8 12 L -11 12 Z")],
}


class Pen:
    def __init__(self, surface: cairo.ImageSurface) -> None:
        self.cr = cairo.Context(surface)
        self.cr.set_line_cap(cairo.LINE_CAP_ROUND)
        self.cr.set_line_join(cairo.LINE_JOIN_ROUND)
        options = cairo.FontOptions()
        options.set_antialias(cairo.ANTIALIAS_GRAY)
        options.set_hint_style(cairo.HINT_STYLE_NONE)
        options.set_hint_metrics(cairo.HINT_METRICS_OFF)
        self.cr.set_font_options(options)

    @contextmanager
    def at(self, point: Point, scale: float = 1, angle: float = 0) -> Iterator[None]:
        self.cr.save()
        self.cr.translate(*point)
        self.cr.scale(scale, scale)
        self.cr.rotate(angle)
        yield
        self.cr.restore()

    def _dip(self, colour: str, alpha: float) -> None:
        red, green, blue = ImageColor.getrgb(colour)[:3]
        self.cr.set_source_rgba(red / 255, green / 255, blue / 255, alpha)

    def fill(self, colour: str, alpha: float = 1) -> "Pen":
        self._dip(colour, alpha)
        self.cr.fill_preserve()
        return self

    def stroke(self, colour: str, width: float, alpha: float = 1,
               dashes: tuple[float, ...] = ()) -> "Pen":
        self._dip(colour, alpha)
        self.cr.set_line_width(width)
        self.cr.set_dash(dashes)
        self.cr.stroke_preserve()
        return self

    def path(self, commands: str) -> "Pen":
        self.cr.new_path()
        words = iter(commands.split())
        for word in words:
            numbers = [float(next(words)) for _ in range({"Z": 0, "C": 6}.get(word, 2))]
            getattr(self.cr, {"M": "move_to", "L": "line_to", "C": "curve_to",
                              "Z": "close_path"}[word])(*numbers)
        return self

    def circle(self, centre: Point, radius: float) -> "Pen":
        self.cr.new_path()
        self.cr.arc(*centre, radius, 0, math.tau)
        return self

    def box(self, x: float, y: float, width: float, height: float) -> "Pen":
        self.cr.new_path()
        self.cr.rectangle(x, y, width, height)
        return self

    def measure(self, text: str, size: float, style: str = "bold") -> float:
        """Takes up a font, and gives the width of `text` in it."""
        self.cr.select_font_face(
            "Linux Biolinum O" if style == "plain" else "Linux Libertine O",
            cairo.FONT_SLANT_ITALIC if style == "italic" else cairo.FONT_SLANT_NORMAL,
            cairo.FONT_WEIGHT_BOLD if style == "bold" else cairo.FONT_WEIGHT_NORMAL)
        self.cr.set_font_size(size)
        return float(self.cr.text_extents(text).x_advance)

    def text(self, text: str, point: Point, size: float, style: str = "bold",
             align: float = 0) -> "Pen":
        self.cr.new_path()
        self.cr.move_to(point[0] - self.measure(text, size, style) * align, point[1])
        self.cr.text_path(text)
        return self

    def draw(self, name: str, point: Point, scale: float = 1, angle: float = 0,
             alpha: float = 1) -> None:
        with self.at(point, scale, angle):
            for fill, commands in DRAWINGS[name]:
                self.path(commands)
                if fill:
                    self.fill(fill, alpha)
                self.stroke(INK, 1.5 if name == "anchor" else 0.85 / max(scale, 1), alpha)

    def route(self, kind: str) -> None:
        """Strokes the current path as a way over water."""
        if kind == "sea":
            self.stroke(INK, 3.6, 0.55, (0, 4.6)).stroke(WHITE, 2.3, 1, (0, 4.6))
        elif kind == "night":
            self.stroke(WHITE, 3.4, 0.9, (5, 5.5)).stroke(RED, 1.8, 1, (5, 5.5))
        else:
            self.stroke(INK, 3.6).stroke(GOLD, 2)
