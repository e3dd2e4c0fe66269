"""Draws over the ground: barriers, routes, ships, circles, icons, names, title and legend."""
import math
import random

import cairo
import numpy as np
from PIL import Image

from art_ground import Colour, Palette
from art_world import Box, Grid, Point, Territory, World, invent_name, window

FONTS = ("DejaVu Sans", "DejaVu Sans Condensed", "DejaVu Serif", "DejaVu Serif Condensed",
         "Cantarell", "Linux Libertine O", "Linux Biolinum O", "Nimbus Sans", "Nimbus Roman",
         "Nimbus Sans Narrow", "URW Bookman", "URW Gothic", "P052", "C059", "Z003")
BLACK, WHITE, WOOD = (0.06, 0.05, 0.05), (1.0, 0.99, 0.95), (0.45, 0.29, 0.15)
# The fill and the corners of each.
SHAPES: dict[str, tuple[Colour, list[Point]]] = {
    "star": ((1, 0.85, 0.2), [((3, 7.5)[i % 2] * math.sin(i * math.pi / 5),
                               (3, 7.5)[i % 2] * math.cos(i * math.pi / 5)) for i in range(10)]),
    "tower": ((0.8, 0.8, 0.82), [(-5, 7), (-4, -2), (-6, -2), (-6, -7), (-2, -7), (-2, -4), (2, -4),
                                 (2, -7), (6, -7), (6, -2), (4, -2), (5, 7)]),
    "anchor": ((0.15, 0.2, 0.4), [(-1, -7), (1, -7), (1, -4), (4, -4), (1, -2), (1, 4), (7, 1),
                                  (4, 6), (0, 7), (-4, 6), (-7, 1), (-1, 4), (-1, -2), (-4, -4)]),
    "crown": ((0.95, 0.6, 0.1), [(-6, 5), (-7, -5), (-3, 0), (0, -6), (3, 0), (7, -5), (6, 5)]),
    "gem": ((0.85, 0.1, 0.2), [(0, 7), (-7, -2), (-4, -6), (4, -6), (7, -2)]),
    "peak": (WHITE, [(-8, 5), (-4, -1), (0, -8), (3, -3), (8, 5)]),
    "slope": (BLACK, [(0, -8), (3, -3), (8, 5), (1, 5)]),
    "tree": ((0.13, 0.33, 0.15), [(-5, 5), (-2, 0), (-4, 0), (0, -8), (4, 0), (2, 0), (5, 5)]),
    "stone": ((0.55, 0.53, 0.5), [(-3, -3), (3, -3), (3, 3), (-3, 3)]),
    "bridge": ((0.72, 0.58, 0.38), [(-9, -4), (0, -3), (9, -4), (9, 4), (0, 3), (-9, 4)]),
    "hull": (WOOD, [(-20, 4), (22, 3), (14, 14), (-15, 14)]),
    "sail": (WHITE, [(-14, 2), (-9, -12), (0, -24), (11, -12), (15, 2)]),
    "arrow": (BLACK, [(1, 0), (-10, -5), (-8, 0), (-10, 5)]),
}


class Painter:
    def __init__(self, rng: random.Random, world: World, palette: Palette, ground: Grid) -> None:
        self.rng, self.world, self.palette = rng, world, palette
        self.pixels = np.ascontiguousarray(
            np.dstack([ground[..., ::-1] * 255, ground[..., 0]]), np.uint8)
        self.cr = cairo.Context(cairo.ImageSurface.create_for_data(
            self.pixels.data, cairo.FORMAT_RGB24, world.width, world.height))
        self.cr.set_line_join(cairo.LINE_JOIN_ROUND)
        self.cr.set_line_cap(cairo.LINE_CAP_ROUND)
        self.radius = rng.uniform(9.5, 13)
        self.is_taken = np.zeros(world.land.shape, bool)
        self.style: dict[str, str] = {"coding": palette.coding, "font": rng.choice(FONTS)}

    def fill(self, colour: Colour, alpha: float = 1) -> None:
        self.cr.set_source_rgba(*colour, alpha)
        self.cr.fill_preserve()

    def stroke(self, colour: Colour, width: float, alpha: float = 1) -> None:
        self.cr.set_source_rgba(*colour, alpha)
        self.cr.set_line_width(width)
        self.cr.stroke_preserve()

    def trace(self, points: list[Point]) -> None:
        self.cr.new_path()
        for point in points:
            self.cr.line_to(*point)

    def stamp(self, name: str, at: Point, scale: float = 1, angle: float = 0,
              colour: Colour | None = None, alpha: float = 1) -> None:
        self.cr.save()
        self.cr.translate(*at)
        self.cr.rotate(angle)
        self.cr.scale(scale, scale)
        self.trace(SHAPES[name][1])
        self.cr.close_path()
        self.fill(colour or SHAPES[name][0], alpha)
        self.stroke(BLACK, 0.8, 0.8 * alpha * (name != "arrow"))
        self.cr.restore()

    def spell(self, lines: list[str], at: Point, size: float, angle: float = 0) -> None:
        """Makes the path of centred lines."""
        self.cr.new_path()
        self.cr.save()
        self.cr.set_font_size(size)
        self.cr.translate(*at)
        self.cr.rotate(angle)
        for row, line in enumerate(lines):
            self.cr.move_to(-self.cr.text_extents(line).x_advance / 2,
                            size * (row - len(lines) / 2 + 0.85))
            self.cr.text_path(line)
        self.cr.restore()

    def draw_barriers(self) -> None:
        rng = self.rng
        rock = rng.choice(((0.6, 0.52, 0.42), (0.85, 0.85, 0.85), (0.42, 0.33, 0.25)))
        scale = rng.uniform(0.75, 1.25)
        for barrier in self.world.barriers:
            if barrier.bridge is not None:
                self.stamp("bridge", barrier.bridge[0], 1, barrier.bridge[1])
            spots: list[Point] = []
            for point in barrier.points if barrier.kind != "river" else []:
                if all(math.dist(point, spot) > (4 if barrier.kind == "wall" else 5.5 * scale)
                       for spot in spots):
                    spots.append(point)
            for x, y in sorted(spots, key=lambda spot: spot[1]):
                at, size = (x + rng.uniform(-2, 2), y + rng.uniform(-2, 2)), rng.uniform(0.8, 1.2)
                if barrier.kind == "mountains":
                    self.stamp("peak", at, scale * size, colour=rock)
                    self.stamp("slope", at, scale * size, alpha=0.35)
                elif barrier.kind == "forest":
                    self.stamp("tree", at, scale * size)
                else:
                    self.stamp("stone", (x, y))

    def draw_routes(self) -> None:
        rng = self.rng
        kind = rng.choice(("solid",) if self.world.is_network
                          else ("solid", "dotted", "dotted", "dashed", "dashed"))
        self.style["routes"] = kind
        colour = rng.choice((WHITE, WHITE, (1, 0.85, 0.4)) if sum(self.palette.sea) < 1.5
                            else (BLACK, WOOD, (0.6, 0.1, 0.1)))
        width = rng.uniform(2, 3.8) if kind == "dotted" else rng.uniform(1.2, 2.4)
        dashes: dict[str, list[float]] = {
            "solid": [], "dotted": [0, width * rng.uniform(1.7, 3)],
            "dashed": [rng.uniform(3, 8), width + rng.uniform(2.5, 5)]}
        alpha, casing = rng.uniform(0.65, 1), rng.choice((0, 0, 0.5))
        for route in self.world.routes:
            self.trace(route.points)
            self.cr.set_dash(dashes[kind])
            self.stroke(BLACK if sum(colour) > 1.5 else WHITE, width + 1.6, casing)
            self.stroke(colour, width, alpha)
            self.cr.set_dash([])
            if route.is_one_way:
                (x0, y0), (x1, y1) = route.points[-4], route.points[-1]
                self.stamp("arrow", (x1, y1), rng.uniform(0.9, 1.2), math.atan2(y1 - y0, x1 - x0),
                           colour)

    def draw_circles(self) -> None:
        rng = self.rng
        kind = rng.choice(("solid", "veiled") if self.world.is_network
                          else ("solid", "veiled", "veiled", "faint", "ring"))
        self.style["circles"] = kind
        alpha = {"solid": 1, "veiled": rng.uniform(0.4, 0.7), "faint": rng.uniform(0.18, 0.3),
                 "ring": 0}[kind]
        rim = 0.8 if kind == "ring" else rng.choice((0, 0.25) if kind == "faint" else (0, 0.4, 0.9))
        for territory in self.world.territories:
            x, y = territory.centre
            if territory.is_ship:
                self.stamp("hull", (x, y + 4))
                self.stamp("sail", (x, y + 2), colour=(0.85, 0.8, 0.68))
            self.cr.new_path()
            self.cr.arc(x, y, self.radius, 0, math.tau)
            self.fill(WHITE, alpha)
            self.stroke(self.palette.ink, 1.2, rim)
            self.is_taken[window((int(x), int(y), 1, 1), int(self.radius) + 1)] = True

    def find_room(self, territory: Territory, width: float, height: float) -> tuple[float, Box]:
        """The best box beside the circle, and how bad it is."""
        number = self.world.cells[int(territory.centre[1]), int(territory.centre[0])]
        choices = []
        for dx, dy in ((1, 0), (-1, 0), *((x, y) for x in (0, 0.5, -0.5) for y in (-1, 1))):
            reach = self.radius + (12 if territory.is_ship else 4)
            box = (int(np.clip(territory.centre[0] + dx * (reach + width / 2) - width / 2,
                               15, self.world.width - width - 15)),
                   int(np.clip(territory.centre[1] + dy * (reach + height / 2) - height / 2,
                               15, self.world.height - height - 15)), int(width), int(height))
            choices.append((20 * self.is_taken[window(box, 1)].mean() + self.rng.uniform(0, 0.1)
                            + (self.world.cells[window(box)] != number).mean(), box))
        return min(choices)

    def draw_names(self) -> None:
        rng, palette = self.rng, self.palette
        self.cr.select_font_face(
            self.style["font"],
            cairo.FONT_SLANT_ITALIC if rng.random() < 0.2 else cairo.FONT_SLANT_NORMAL,
            cairo.FONT_WEIGHT_BOLD if rng.random() < 0.6 else cairo.FONT_WEIGHT_NORMAL)
        self.cr.set_font_size(100)
        size = rng.uniform(7.8, 9.8) * 100 / self.cr.text_extents("H").height
        is_light = palette.is_dark or rng.random() < 0.3
        halo = 0.8 if is_light and not palette.is_dark else rng.choice((0, 0.35, 0.8))
        is_upper, slant = rng.random() < 0.15, rng.choice((0, 0, 0, 0.3))
        self.style["names"] = "light" if is_light else "dark"
        self.cr.set_font_size(size)
        for territory in self.world.territories:
            text = territory.name.upper() if is_upper else territory.name
            (_, box), lines = min(
                (self.find_room(territory, max(self.cr.text_extents(line).x_advance
                                               for line in lines), size * len(lines)), lines)
                for lines in ([text], text.split()))
            territory.label = box
            self.is_taken[window(box, 1)] = True
            ink, back = (WHITE, BLACK) if is_light else (BLACK, WHITE)
            if territory.is_ship and not halo:
                ink = WHITE if sum(palette.sea) < 1.5 else BLACK
            if palette.coding == "label" and not territory.is_ship:
                hue = np.array(palette.continents[territory.continent])
                hue = (hue - hue.min()) / np.ptp(hue)
                ink = (0.45 + 0.55 * hue if is_light else 0.5 * hue).tolist()
            self.spell(lines, (box[0] + box[2] / 2, box[1] + box[3] / 2), size,
                       rng.uniform(-slant, slant) * (rng.random() < 0.4))
            self.stroke(back, 2.6, 0.8 if palette.coding == "label" else halo)
            self.fill(ink)

    def draw_icons(self) -> list[dict[str, object]]:
        icons: list[dict[str, object]] = []
        for territory in self.world.territories:
            if territory.icon is not None:
                x, y, _, _ = self.find_room(territory, 16, 16)[1]
                self.stamp(territory.icon, (x + 8, y + 8))
                icons.append({"icon": territory.icon, "territory": territory.name,
                              "x": x + 8, "y": y + 8})
        return icons

    def draw_margins(self) -> None:
        rng, world = self.rng, self.world
        paper = rng.choice(((0.9, 0.84, 0.68), (0.12, 0.12, 0.15), self.palette.sea))
        ink = WHITE if sum(paper) < 1.5 else BLACK
        for name, box in world.boxes.items():
            self.cr.new_path()
            self.cr.rectangle(*box)
            if name == "legend":
                self.fill(paper, 0.9)
            if name != "title":
                self.stroke(ink, 2.5)
        x, y, width, height = world.boxes["legend"]
        for row, (name, bonus) in enumerate(world.continents):
            middle = y + 6 + (row + 0.5) * (height - 12) / len(world.continents)
            self.stamp("stone", (x + 16, middle), 1.8, colour=self.palette.continents[row])
            self.spell([f"{name} {bonus}"], (x + width / 2 + 10, middle), 13)
            self.fill(ink)
        x, y, width, height = world.boxes["title"]
        title = invent_name(rng).upper()
        self.cr.select_font_face(rng.choice(FONTS), cairo.FONT_SLANT_NORMAL, cairo.FONT_WEIGHT_BOLD)
        self.spell([title], (x + width / 2, y + height / 2), min(1.25 * width / len(title), 46))
        self.stroke(BLACK, 3)
        self.fill(rng.choice((WHITE, (0.9, 0.72, 0.3), self.palette.continents[0])))
        if rng.random() < 0.6:
            self.cr.new_path()
            self.cr.rectangle(0, 0, world.width, world.height)
            thickness = rng.uniform(8, 20)
            self.stroke(ink, thickness + 3)
            self.stroke(rng.choice((WOOD, paper)), thickness)

    def to_image(self) -> Image.Image:
        self.cr.get_target().flush()
        return Image.fromarray(np.ascontiguousarray(self.pixels[..., 2::-1]))
