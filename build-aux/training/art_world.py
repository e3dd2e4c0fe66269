"""Invents what a picture shows: land, territories, continents, barriers and routes."""
import math
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from PIL import Image
from scipy import ndimage

Grid = Any  # a numpy array, by rows
Point = tuple[float, float]
Box = tuple[int, int, int, int]
Pair = tuple[int, int]

ONSETS = "b br c ch d dr f g gl h k l m n p r s sh st t th tr v w z".split()
VOWELS = "a a e e i o o u ai ea ou".split()
ENDINGS = "n r l s th nd rk ria nia ton by ford land mark wick dor mouth".split()
PREFIXES = "North South East West Upper Lower New Old Port Cape Fort Great".split()
SUFFIXES = "Hills Coast Plains Bay Vale Marsh Forest Point".split()


@dataclass
class Territory:
    name: str
    centre: Point
    continent: int = 0
    is_ship: bool = False
    icon: str | None = None
    label: Box | None = None


@dataclass
class Route:
    pair: Pair
    points: list[Point]
    is_one_way: bool = False


@dataclass
class Barrier:
    kind: str
    points: list[Point]
    bridge: tuple[Point, float] | None = None


@dataclass
class World:
    width: int
    height: int
    is_network: bool
    boxes: dict[str, Box] = field(default_factory=dict)
    land: Grid = None
    cells: Grid = None  # 0, or 1 + the index of a territory
    territories: list[Territory] = field(default_factory=list)
    continents: list[tuple[str, int]] = field(default_factory=list)
    edges: dict[Pair, list[Point]] = field(default_factory=dict)  # that can be crossed
    barriers: list[Barrier] = field(default_factory=list)
    routes: list[Route] = field(default_factory=list)

    def borders(self) -> set[Pair]:
        """From and to."""
        pairs = {*self.edges, *(route.pair for route in self.routes)}
        return pairs | {(b, a) for a, b in pairs
                        - {route.pair for route in self.routes if route.is_one_way}}


def noise(rng: random.Random, world: World, size: float, octaves: int = 1) -> Grid:
    """Smooth, with features about `size` pixels across and a deviation near 1."""
    source = np.random.default_rng(rng.getrandbits(32))
    total = np.zeros((world.height, world.width), np.float32)
    for octave in range(octaves):
        step = max(size / 2 ** octave, 1)
        coarse = source.standard_normal((int(world.height / step) + 2, int(world.width / step) + 2),
                                        np.float32)
        total += 0.55 ** octave * np.asarray(
            Image.fromarray(coarse).resize((world.width, world.height), Image.Resampling.BICUBIC))
    return total


def invent_name(rng: random.Random) -> str:
    word = "".join(rng.choice(ONSETS) + rng.choice(VOWELS) for _ in range(rng.choice((1, 1, 2))))
    word = (word + rng.choice(ENDINGS)).capitalize()
    return rng.choices((word, f"{rng.choice(PREFIXES)} {word}", f"{word} {rng.choice(SUFFIXES)}"),
                       (7, 2, 1))[0]


def window(box: Box, margin: int = 0) -> tuple[slice, slice]:
    x, y, width, height = box
    return (slice(max(y - margin, 0), y + height + margin),
            slice(max(x - margin, 0), x + width + margin))


def place_boxes(rng: random.Random, world: World) -> None:
    sizes = {"title": (rng.randint(200, 300), rng.randint(50, 70)),
             "legend": (rng.randint(150, 200), rng.randint(130, 160))}
    if not world.is_network and rng.random() < 0.35:
        sizes["inset"] = rng.randint(160, 200), rng.randint(140, 180)
    for (name, (width, height)), corner in zip(sizes.items(), rng.sample(range(4), 3)):
        world.boxes[name] = (world.width - width - 16 if corner % 2 else 16,
                             world.height - height - 16 if corner // 2 else 16, width, height)


def raise_land(rng: random.Random, world: World) -> None:
    is_open = np.ones((world.height, world.width), bool)
    if rng.random() < 0.75:
        is_open[:14] = is_open[-14:] = is_open[:, :14] = is_open[:, -14:] = False
    for box in world.boxes.values():
        is_open[window(box, 8)] = False
    height = (noise(rng, world, rng.uniform(110, 230), 6)
              - 4 * np.exp(-ndimage.distance_transform_cdt(is_open) / 22))
    world.land = is_open & (height > np.quantile(height[::4, ::4], rng.uniform(0.38, 0.6)))
    if "inset" in world.boxes:
        inside = window(world.boxes["inset"], -3)
        world.land[inside] = height[inside] > np.quantile(height[inside], 0.15)
    world.land = ndimage.uniform_filter(world.land.astype(np.float32), 5) > 0.5


def spread_points(rng: random.Random, points: Grid, count: int) -> Grid:
    """Lloyd's algorithm, stopped early so that the parts differ in size."""
    centres = points[rng.sample(range(len(points)), count)].astype(float)
    for _ in range(5):
        nearest = ((points[:, None] - centres) ** 2).sum(2).argmin(1)
        for index in np.unique(nearest):
            centres[index] = points[nearest == index].mean(0)
    return centres


def divide_land(rng: random.Random, world: World) -> None:
    masses = ndimage.label(world.land)[0]
    share = max(world.land.sum() / rng.randint(30, 56), 4300)
    warp = np.dstack([noise(rng, world, 55, 4) for _ in range(2)]) * rng.uniform(4, 11)
    world.cells = np.zeros(masses.shape, np.int32)
    for mass in np.flatnonzero(np.bincount(masses.ravel())[1:] > 900) + 1:
        points = np.argwhere(masses == mass)
        centres = spread_points(rng, points[::37], max(round(len(points) / share), 1))
        moved = (points + warp[tuple(points.T)]).astype(np.float32)
        nearest = ((centres ** 2).sum(1) - 2 * moved @ centres.T).argmin(1)
        world.cells[tuple(points.T)] = nearest + world.cells.max() + 1

    rough, world.cells = world.cells, np.zeros_like(world.cells)
    rough[:14] = rough[-14:] = rough[:, :14] = rough[:, -14:] = 0
    for number, box in enumerate(ndimage.find_objects(rough), 1):
        if box is None:
            continue
        pieces = ndimage.label(rough[box] == number)[0]
        piece = pieces == np.bincount(pieces.ravel())[1:].argmax() + 1
        depth = ndimage.distance_transform_edt(np.pad(piece, 1))[1:-1, 1:-1]
        if depth.max() >= 10:
            y, x = rng.choice(list(np.argwhere(depth >= max(0.7 * depth.max(), 10))))
            world.territories.append(Territory("", (box[1].start + x + rng.random(),
                                                    box[0].start + y + rng.random())))
            world.cells[box][piece] = len(world.territories)
    source = ndimage.distance_transform_edt(world.cells == 0, return_indices=True)[1]
    world.cells = np.where(world.land & (masses == masses[tuple(source)]),
                           world.cells[tuple(source)], 0)


def find_edges(world: World) -> None:
    for here, there in ((world.cells[:, :-1], world.cells[:, 1:]),
                        (world.cells[:-1], world.cells[1:])):
        for y, x in np.argwhere((here != there) & (here > 0) & (there > 0)):
            a, b = sorted((int(here[y, x]) - 1, int(there[y, x]) - 1))
            world.edges.setdefault((a, b), []).append((x + 0.5, y + 0.5))
    world.edges = {pair: points for pair, points in world.edges.items() if len(points) >= 6}


def group_continents(rng: random.Random, world: World) -> None:
    """They take turns to annex a neighbour, and then the islands go to the nearest."""
    centres = np.array([territory.centre for territory in world.territories])
    hearts = spread_points(rng, centres, min(rng.randint(5, 8), len(centres) // 3))
    owners = {int(((centres - heart) ** 2).sum(1).argmin()): 0 for heart in hearts}
    owners = {index: number for number, index in enumerate(owners)}
    count = len(owners)
    while len(owners) < len(centres):
        def cost(pair: Pair) -> float:
            size = list(owners.values()).count(owners[pair[0]])
            return (math.dist(centres[pair[0]], centres[pair[1]]) + 12 * size
                    + 300 * ((min(pair), max(pair)) not in world.edges))
        old, new = min(((a, b) for a in owners for b in range(len(centres)) if b not in owners
                        and math.dist(centres[a], centres[b]) < 170), key=cost,
                       default=(next(iter(owners)), min(set(range(len(centres))) - set(owners))))
        owners[new] = owners[old]
    for index, territory in enumerate(world.territories):
        territory.continent = owners[index]
    world.continents = [(invent_name(rng).split()[-1] + "ia",
                         max(list(owners.values()).count(number) // 2 + rng.randint(-1, 1), 1))
                        for number in range(count)]


def raise_barriers(rng: random.Random, world: World) -> None:
    kinds = rng.choice(("", "river", "mountains", "river mountains", "river mountains",
                        "river forest", "wall mountains")).split()
    fronts: dict[frozenset[int], str | None] = {}
    for pair, points in list(world.edges.items()) if kinds else []:
        front = frozenset(world.territories[index].continent for index in pair)
        kind = fronts.setdefault(front, rng.choice([*kinds, *kinds, None]))
        if len(front) == 1:
            kind = rng.choice(kinds) if rng.random() < 0.04 else None
        if kind is None or (kind != "river" and rng.random() < 0.25):
            continue
        barrier = Barrier(kind, points)
        world.barriers.append(barrier)
        if kind == "river" and len(points) > 40 and rng.random() < 0.3:
            mean = np.mean(points, 0)
            middle = min(points, key=lambda point: math.dist(point, mean))
            near = np.array([point for point in points if math.dist(point, middle) < 9])
            across = np.linalg.eigh(np.cov(near.T))[1][:, 0]
            barrier.bridge = middle, math.atan2(across[1], across[0])
        else:
            del world.edges[pair]


def launch_ships(rng: random.Random, world: World) -> None:
    is_free = ~world.land
    for box in world.boxes.values():
        is_free[window(box, 10)] = False
    depth = ndimage.distance_transform_edt(np.pad(is_free[::4, ::4], 1))[1:-1, 1:-1] * 4
    spots = [(4.0 * x, 4.0 * y) for y, x in np.argwhere((depth > 36) & (depth < 70))]
    for _ in range(rng.choice((0, 0, 3, 5, 8))):
        if spots:
            x, y = rng.choice(spots)
            world.territories.append(Territory("", (x + rng.random(), y + rng.random()), -1, True))
            spots = [spot for spot in spots if math.dist(spot, (x, y)) > 90]


def bend(start: Point, end: Point, bulge: float) -> list[Point]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    return [(start[0] + t * dx - 4 * t * (1 - t) * bulge * dy,
             start[1] + t * dy + 4 * t * (1 - t) * bulge * dx)
            for t in np.linspace(0, 1, max(int(math.hypot(dx, dy) / 2), 3))]


def join_parts(world: World, routes: list[Route], is_extra: Callable[[Route], bool]) -> None:
    """Takes the routes that join two parts of the map, and the extra ones."""
    parts = list(range(len(world.territories)))

    def join(pair: Pair) -> bool:
        a, b = parts[pair[0]], parts[pair[1]]
        parts[:] = [a if part == b else part for part in parts]
        return a != b

    for pair in world.edges:
        join(pair)
    for route in routes:
        if join(route.pair) or is_extra(route):
            world.routes.append(route)


def list_sea_routes(rng: random.Random, world: World) -> list[Route]:
    shore = np.where(ndimage.binary_dilation(~world.land), world.cells, 0)
    ports = [np.array([territory.centre]) if territory.is_ship
             else np.argwhere(shore == number)[::5, ::-1] + 0.5
             for number, territory in enumerate(world.territories, 1)]
    is_blocked = world.land.copy()
    for name in ("title", "legend"):
        is_blocked[window(world.boxes[name])] = True
    routes = []
    for a, b in ((a, b) for b in range(len(ports)) for a in range(b)):
        if (a, b) in world.edges or not len(ports[a]) or not len(ports[b]) or math.dist(
                world.territories[a].centre, world.territories[b].centre) > 330:
            continue
        lengths = np.hypot(*(ports[a][:, None] - ports[b]).T).T
        i, j = divmod(int((lengths * [[rng.uniform(1, 1.3)] for _ in ports[a]]).argmin()),
                      len(ports[b]))
        points = bend(ports[a][i], ports[b][j], rng.uniform(-0.18, 0.18))
        xs, ys = np.clip(points, 0, (world.width - 1, world.height - 1)).astype(int).T
        ships = [other.centre for index, other in enumerate(world.territories)
                 if other.is_ship and index not in (a, b)]
        if (lengths[i, j] > 16 and not is_blocked[ys[2:-2], xs[2:-2]].any()
                and all(math.dist(ship, point) > 28 for ship in ships for point in points[::4])):
            routes.append(Route((a, b), points))
    return sorted(routes, key=lambda route: len(route.points))


def lay_sea_routes(rng: random.Random, world: World) -> None:
    eagerness = rng.uniform(0.1, 0.4)

    def is_extra(route: Route) -> bool:
        has_ship = world.territories[route.pair[1]].is_ship
        middle = route.points[len(route.points) // 2]
        return (len(route.points) < 85 and rng.random() < eagerness + 0.25 * has_ship
                and all(math.dist(middle, point) > 22
                        for other in world.routes for point in other.points[::3]))

    join_parts(world, list_sea_routes(rng, world), is_extra)
    arrows = rng.choice((0, 0, 0.3))
    for route in world.routes:
        route.is_one_way = (len(route.points) > 18 and rng.random() < arrows
                            and not world.territories[route.pair[1]].is_ship)


def lay_roads(rng: random.Random, world: World) -> None:
    centres = [territory.centre for territory in world.territories]
    bulge = rng.choice((0, 0.08, 0.14))
    roads = [Route((a, b), bend(centres[a], centres[b], rng.uniform(-bulge, bulge)))
             for b in range(len(centres)) for a in range(b)
             if all(math.dist(centres[a], other) ** 2 + math.dist(other, centres[b]) ** 2
                    >= 0.9 * math.dist(centres[a], centres[b]) ** 2 for other in centres)]
    world.edges = {}
    join_parts(world, sorted(roads, key=lambda road: len(road.points)),
               lambda road: len(road.points) < 90 and rng.random() < 0.6)


def invent_world(rng: random.Random) -> World:
    world = World(rng.randint(720, 840), rng.randint(580, 800), rng.random() < 0.15)
    place_boxes(rng, world)
    raise_land(rng, world)
    divide_land(rng, world)
    find_edges(world)
    group_continents(rng, world)
    if world.is_network:
        lay_roads(rng, world)
    else:
        raise_barriers(rng, world)
        launch_ships(rng, world)
        lay_sea_routes(rng, world)
    icons = rng.sample(("star", "tower", "anchor", "crown", "gem"), rng.choice((0, 1, 2, 3)))
    for territory in world.territories:
        name = invent_name(rng)
        while any(name == other.name for other in world.territories):
            name = invent_name(rng)
        territory.name = name
        if icons and not territory.is_ship and rng.random() < 0.1 * len(icons):
            territory.icon = rng.choice(icons)
    return world
