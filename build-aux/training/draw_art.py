#!/usr/bin/python3
"""Draws maps in the manner of the site's, with their right answers. A seed always gives the same
map, given the same fonts. Needs `build-aux/install-packages artwork`.

For each seed N, FOLDER gets artN.xml, artN.L.jpg, artN.S.jpg, artN.regions.png, in which a pixel's
value is 1 + the index of its territory, and artN.json. That has `style`; `radius` of the circles;
`territories` with centre, label box and icon; `icons`; `continents`; `borders` and `one_way` as
pairs of names; and `hints`, as an artist might give them. Places are in the large picture's pixels.
"""
import argparse
import json
import random
from dataclasses import asdict
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image
from scipy import ndimage

from art_ground import choose_palette, paint_ground
from art_marks import Painter
from art_world import Point, World, invent_world, window

SMALL = 0.75
# From the centre of a number to the place that the XML stores.
STORED_OFFSET = -4, 22


def add(parent: ElementTree.Element, tag: str, text: object = None) -> ElementTree.Element:
    element = ElementTree.SubElement(parent, tag)
    element.text = None if text is None else str(text)
    return element


def write_xml(world: World, path: Path) -> None:
    root = ElementTree.Element("map")
    for number, (name, bonus) in enumerate(world.continents):
        continent = add(root, "continent")
        add(continent, "name", name)
        add(continent, "bonus", bonus)
        components = add(continent, "components")
        for territory in world.territories:
            if territory.continent == number:
                add(components, "territory", territory.name)
    borders = sorted(world.borders())
    for index, territory in enumerate(world.territories):
        element = add(root, "territory")
        add(element, "name", territory.name)
        neighbours = add(element, "borders")
        for target in (b for a, b in borders if a == index):
            add(neighbours, "border", world.territories[target].name)
        coordinates = add(element, "coordinates")
        for size, scale in (("small", SMALL), ("large", 1)):
            for axis, value, offset in zip("xy", territory.centre, STORED_OFFSET):
                add(coordinates, size + axis, round(value * scale + offset))
    ElementTree.indent(root, "\t")
    ElementTree.ElementTree(root).write(path, "UTF-8", xml_declaration=True)


def choose_hints(world: World) -> list[tuple[str, list[int]]]:
    """At most six."""
    is_sea = ~world.land
    for box in world.boxes.values():
        is_sea[window(box)] = False
    depth = ndimage.distance_transform_cdt(np.pad(is_sea, 1))[1:-1, 1:-1]
    y, x = divmod(int(depth.argmax()), world.width)
    hints = [("sea", [x, y])]
    for kind in sorted({barrier.kind for barrier in world.barriers}):
        points: list[Point] = max((barrier.points for barrier in world.barriers
                                   if barrier.kind == kind and barrier.bridge is None),
                                  key=len, default=[])
        if points:
            hints.append(("barrier", [int(value) for value in sorted(points)[len(points) // 2]]))
    return hints + [("inset" if name == "inset" else "ignore", list(box))
                    for name, box in world.boxes.items()]


def draw(seed: int, folder: Path) -> None:
    rng = random.Random(seed)
    world = invent_world(rng)
    palette = choose_palette(rng, world)
    painter = Painter(rng, world, palette, paint_ground(rng, world, palette))
    painter.draw_barriers()
    painter.draw_routes()
    painter.draw_circles()
    painter.draw_names()
    icons = painter.draw_icons()
    painter.draw_margins()

    large, quality = painter.to_image(), rng.randint(72, 95)
    small = large.resize((round(world.width * SMALL), round(world.height * SMALL)),
                         Image.Resampling.LANCZOS)
    large.save(folder / f"art{seed}.L.jpg", quality=quality, subsampling=rng.choice((0, 2)))
    small.save(folder / f"art{seed}.S.jpg", quality=quality)
    Image.fromarray(world.cells.astype(np.uint8)).save(folder / f"art{seed}.regions.png")
    write_xml(world, folder / f"art{seed}.xml")

    names, borders = [territory.name for territory in world.territories], world.borders()
    answers = {
        "style": {**painter.style, "kind": "network" if world.is_network else "regions"},
        "radius": painter.radius,
        "territories": [asdict(territory) for territory in world.territories],
        "icons": icons,
        "continents": [{"name": name, "bonus": bonus} for name, bonus in world.continents],
        "borders": [(names[a], names[b]) for a, b in sorted(borders) if a < b],
        "routes": [[names[index] for index in route.pair] for route in world.routes],
        "one_way": [(names[a], names[b]) for a, b in sorted(borders) if (b, a) not in borders],
        "hints": choose_hints(world),
    }
    (folder / f"art{seed}.json").write_text(json.dumps(answers), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("seeds", type=int, nargs="+")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for seed in arguments.seeds:
        draw(seed, arguments.folder)


if __name__ == "__main__":
    main()
