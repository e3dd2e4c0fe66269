"""Draws one of the two pictures. Names and army circles keep their size on the small one."""
import math
import random

import cairo
import numpy as np
from PIL import Image
from scipy import ndimage

import design
import margins
from design import NAMES, Point
from ground import INK, PAPER, outline
from land import DETAIL, SEA, Field, Land, distance_to, noise
from pen import WHITE, Pen

RADIUS = 11
THIRD_DIGIT = 16  # how far "888" reaches to the right of the centre


def spread(candidates: Field, spacing: float) -> list[Point]:
    """Some of the marked cells, none near another, from the back to the front."""
    points: list[Point] = []
    cells = np.random.RandomState(design.SEED).permutation(np.argwhere(candidates))
    for y, x in cells[:3000] / DETAIL:
        if all(math.dist((x, y), other) >= spacing for other in points):
            points.append((x, y))
    return sorted(points, key=lambda point: point[1])


class Chart:
    def __init__(self, land: Land, ground: Image.Image, scale: float, type_size: float) -> None:
        self.land, self.scale, self.type_size = land, scale, type_size
        self.size = (round(design.WIDTH * scale), round(design.HEIGHT * scale))
        pixels = bytearray(ground.resize(self.size, Image.LANCZOS).tobytes("raw", "BGRX"))
        self.surface = cairo.ImageSurface.create_for_data(
            memoryview(pixels), cairo.FORMAT_RGB24, *self.size)
        self.pen = Pen(self.surface)
        self.centres: dict[str, tuple[int, int]] = {}
        self.taken = distance_to(land.edge_mask(sum(design.RIVERS, []))) < 3

        with self.pen.at((0, 0), scale):
            self._draw_sea()
            self._draw_barriers()
            self._draw_routes()
        for name in NAMES:
            self.centres[name] = self._find_room(name)
        with self.pen.at((0, 0), scale):
            self._draw_plants()
            margins.draw_frame(self.pen)
            margins.draw_legend(self.pen)
        for name in NAMES:
            self._draw_label(name)

    def to_image(self) -> Image.Image:
        self.surface.flush()
        return Image.frombytes("RGB", self.size, bytes(self.surface.get_data()), "raw", "BGRX")

    def _take(self, left: float, top: float, right: float, bottom: float) -> None:
        self.taken[round(top * DETAIL):round(bottom * DETAIL),
                   round(left * DETAIL):round(right * DETAIL)] = True

    def _take_around(self, point: Point, reach: float) -> None:
        self._take(point[0] - reach, point[1] - reach, point[0] + reach, point[1] + reach)

    def _draw_sea(self) -> None:
        water = np.ascontiguousarray(((self.land.owner == SEA) & ~self.land.rocks) * np.uint8(255))
        mask = cairo.ImageSurface.create_for_data(water.data, cairo.FORMAT_A8, *water.shape[::-1])
        self.pen.cr.push_group()
        margins.draw_rhumb_lines(self.pen)
        self.pen.cr.pop_group_to_source()
        with self.pen.at((0, 0), 1 / DETAIL):
            self.pen.cr.mask_surface(mask, 0, 0)
        margins.draw_compass(self.pen)
        margins.draw_title(self.pen)
        self.pen.draw("ship", (208, 372), 0.95, -0.06)

    def _draw_barriers(self) -> None:
        sizes = random.Random(design.SEED)
        for x, y in spread(distance_to(self.land.edge_mask(design.MOUNTAINS)) < 3.5, 8):
            self.pen.draw("mountain", (x, y + 2), sizes.uniform(0.9, 1.35))
            self._take_around((x, y), 8)
        for pair in design.BRIDGES:
            point, angle = self.land.crossing(pair)
            self.pen.draw("bridge", point, 1.1, angle)
            self._take_around(point, 8)

    def _draw_route(self, pair: design.Pair, kind: str, bend: float) -> None:
        start, end = self.land.landings(pair)
        length = math.dist(start, end)
        with self.pen.at(start, angle=math.atan2(end[1] - start[1], end[0] - start[0])):
            self.pen.path(f"M 0 0 C {length / 3} {bend} {length * 2 / 3} {bend} {length} 0")
            self.pen.route(kind)
            for x in (0, length):
                if x and kind == "tunnel":
                    self.pen.draw("arrow", (x, 0), 1.15)
                else:
                    self.pen.circle((x, 0), 2.3).fill(WHITE).stroke(INK, 0.9)
        self._take_around(start, 3)
        self._take_around(end, 3)

    def _draw_routes(self) -> None:
        for pair in design.SEA_ROUTES:
            self._draw_route(pair, "sea", 5)
        self._draw_route(design.NIGHT_PASSAGE, "night", -26)
        self._draw_route(design.TUNNEL, "tunnel", 0)

    def _label_boxes(self, name: str) -> list[tuple[float, float, float, float]]:
        """What the name and the army circle cover about the circle's centre, in large pixels."""
        half = self.pen.measure(name, self.type_size) / 2
        left = RADIUS + 15 * (name in design.BADGES)
        boxes = [(-half, -RADIUS - 3 - self.type_size * 0.7, half, -RADIUS - 1.0),
                 (-RADIUS * 0.7, -RADIUS, RADIUS * 0.7, RADIUS), (-left, -7, THIRD_DIGIT, 7)]
        return [(a / self.scale, b / self.scale, c / self.scale, d / self.scale)
                for a, b, c, d in boxes]

    def _find_room(self, name: str) -> tuple[int, int]:
        """The centre at which the label is furthest from every border and drawing."""
        area = self.land.area(name)
        rows, columns = ndimage.find_objects(area.astype(np.uint8))[0]
        free = np.pad((area & ~self.taken)[rows, columns], 1)
        room = distance_to(~free) - distance_to(free)
        cells = np.argwhere(free)[::3]
        least = np.full(len(cells), np.inf)
        for left, top, right, bottom in self._label_boxes(name):
            for x in np.linspace(left, right, 12):
                for y in (top, bottom):
                    probes = (cells + np.array([y, x]) * DETAIL).T
                    least = np.minimum(
                        least, ndimage.map_coordinates(room, probes, order=0, cval=-20))
        y, x = (cells[least.argmax()] + (rows.start - 1, columns.start - 1)) / DETAIL
        if least.max() < 0:
            print(f"{name} overhangs by {-least.max():.1f} px at {self.size[0]} px")
        for left, top, right, bottom in self._label_boxes(name):
            self._take(x + left, y + top, x + right, y + bottom)
        return round(x * self.scale), round(y * self.scale)

    def _draw_plants(self) -> None:
        clear = distance_to(self.taken | outline(self.land.owner)) > 6
        clear &= noise(50, 24) > -0.25
        for zone in design.ZONES:
            area = np.isin(self.land.owner, [NAMES.index(name) for name in zone.seats])
            is_tree = zone.plant in ("oak", "pine")
            for point in spread(area & clear, {"oak": 7, "pine": 10}.get(zone.plant, 14)):
                self.pen.draw(zone.plant, point, 0.85, alpha=0.58 if is_tree else 0.42)

    def _draw_label(self, name: str) -> None:
        x, y = self.centres[name]
        self.pen.text(name, (x, y - RADIUS - 3.5), self.type_size, align=0.5)
        self.pen.stroke(PAPER, 3.6, 0.25).stroke(PAPER, 2, 0.55).fill("#241811")
        self.pen.circle((x, y), RADIUS - 0.5).fill(WHITE, 0.72).stroke(INK, 1, 0.8)
        if name in design.BADGES:
            beside = (x - RADIUS - self.type_size * 0.7, y)
            self.pen.draw(design.BADGES[name], beside, self.type_size / 12.5)
