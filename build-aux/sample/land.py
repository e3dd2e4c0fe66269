"""Grows the coasts and territories from the design. Borders are read from the result."""
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy import ndimage

import design
from design import NAMES, Pair, Point

Field: TypeAlias = NDArray[Any]

DETAIL = 2  # cells to a pixel of the large picture
SHAPE = (design.HEIGHT * DETAIL, design.WIDTH * DETAIL)
Y, X = (np.indices(SHAPE, dtype=np.float32) + 0.5) / DETAIL
SEA = -1
SHORTEST_BORDER = 11  # anything less would leave players guessing


def noise(stream: int, wavelength: float, octaves: int = 1) -> Field:
    """Smooth noise with a deviation of 1."""
    random = np.random.RandomState([design.SEED, stream])
    total = np.zeros(SHAPE, np.float32)
    for octave in range(octaves):
        step = wavelength * DETAIL / 2 ** octave
        grid = random.standard_normal([int(side / step) + 2 for side in SHAPE])
        smooth = Image.fromarray(grid.astype(np.float32)).resize(SHAPE[::-1], Image.BICUBIC)
        total += np.asarray(smooth) * 0.55 ** octave
    scaled: Field = total / total.std()
    return scaled


def distance_to(mask: Field) -> Field:
    distance: Field = ndimage.distance_transform_edt(~mask) / DETAIL
    return distance


def blur(field: Field, radius: float) -> Field:
    blurred: Field = ndimage.gaussian_filter(field.astype(np.float32), radius * DETAIL)
    return blurred


def fill_outline(outline: list[Point], roughness: Field) -> Field:
    image = Image.new("1", SHAPE[::-1])
    ImageDraw.Draw(image).polygon([(x * DETAIL, y * DETAIL) for x, y in outline], fill=1)
    pieces, _ = ndimage.label(blur(np.asarray(image), 4.5) + roughness > 0.5)
    largest = np.bincount(pieces[pieces > 0]).argmax()
    filled: Field = ndimage.binary_fill_holes(pieces == largest)
    return filled


class Land:
    def __init__(self) -> None:
        self.owner = np.full(SHAPE, SEA)
        roughness = np.clip(noise(1, 12, 3) * 0.17, -0.44, 0.44)
        self._x = X + blur(noise(2, 36, 4), 1) * 4.4
        self._y = Y + blur(noise(3, 36, 4), 1) * 4.4
        offshore = [name for names, _ in design.ISLANDS for name in names] + [design.SANDS]
        self._share([design.SANDS], fill_outline(design.FLATS, noise(4, 14, 2) * 0.16))
        self._share([name for name in NAMES if name not in offshore],
                    fill_outline(design.MAINLAND, roughness))
        for names, outline in design.ISLANDS:
            self._share(names, fill_outline(outline, roughness))
        self.rocks = np.any([np.hypot(X - x, Y - y) < radius * (1 + roughness * 1.3)
                             for (x, y), radius in design.ROCKS], axis=0)
        self.edges = self._find_edges()

    def _share(self, names: list[str], area: Field) -> None:
        x, y = self._x[area], self._y[area]
        distances = [np.hypot(x - design.SEATS[name][0], y - design.SEATS[name][1])
                     for name in names]
        self.owner[area] = np.array([NAMES.index(name) for name in names])[
            np.argmin(distances, axis=0)]

    def _find_edges(self) -> dict[frozenset[str], Field]:
        """The cells, as rows of y and x, along which each two territories touch."""
        cells: dict[frozenset[str], list[tuple[int, int]]] = {}
        for axis in (0, 1):
            other = np.roll(self.owner, -1, axis)
            for y, x in np.argwhere((self.owner != other) & (self.owner != SEA) & (other != SEA)):
                pair = frozenset((NAMES[self.owner[y, x]], NAMES[other[y, x]]))
                cells.setdefault(pair, []).append((y, x))
        return {pair: np.array(found) for pair, found in cells.items()}

    def area(self, name: str) -> Field:
        mask: Field = self.owner == NAMES.index(name)
        return mask

    def edge_mask(self, pairs: list[Pair]) -> Field:
        mask = np.zeros(SHAPE, bool)
        for pair in pairs:
            if frozenset(pair) in self.edges:
                mask[tuple(self.edges[frozenset(pair)].T)] = True
        return mask

    def crossing(self, pair: Pair) -> tuple[Point, float]:
        """The middle of a border, and the angle at which to cross it there."""
        points = self.edges[frozenset(pair)][:, ::-1] / DETAIL
        middle = points[np.hypot(*(points - points.mean(axis=0)).T).argmin()]
        near = points[np.hypot(*(points - middle).T) < 7]
        across = np.linalg.svd(near - near.mean(axis=0))[2][1]
        return (middle[0], middle[1]), float(np.arctan2(across[1], across[0]))

    def landings(self, pair: Pair) -> tuple[Point, Point]:
        """Where a route between two shores starts and ends: a little inland, and close."""
        shores = [np.argwhere(abs(distance_to(~self.area(name)) - 4) < 0.2)[:, ::-1] / DETAIL
                  for name in pair]
        gaps = np.linalg.norm(shores[0][:, None] - shores[1][None], axis=2)
        start, end = np.unravel_index(gaps.argmin(), gaps.shape)
        return ((shores[0][start][0], shores[0][start][1]), (shores[1][end][0], shores[1][end][1]))

    def borders(self) -> set[frozenset[str]]:
        barred = {frozenset(pair) for pairs in [design.MOUNTAINS, *design.RIVERS]
                  for pair in pairs if pair not in design.BRIDGES}
        by_land = set(self.edges) - barred
        doubtful = sorted(sorted(pair) for pair in by_land
                          if np.hypot(*np.ptp(self.edges[pair], axis=0))
                          < SHORTEST_BORDER * DETAIL)
        if doubtful:
            raise SystemExit(f"These borders are too short to read: {doubtful}")
        return by_land | {frozenset(pair) for pair in design.SEA_ROUTES}
