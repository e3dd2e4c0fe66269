"""Paints what lies under the lines and letters: sea, land, outlines and rivers."""
import colorsys
import random
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from art_world import Grid, World, noise

Colour = tuple[float, float, float]


@dataclass
class Palette:
    coding: str  # what shows a continent: "fill", "outline" or "label"
    sea: Colour
    ink: Colour
    continents: list[Colour]
    is_dark: bool  # the land


def choose_palette(rng: random.Random, world: World) -> Palette:
    count, first = len(world.continents), rng.random()
    light = rng.choice((0.36, 0.5, 0.6, 0.68, 0.76))
    strength = rng.uniform(0.22, 0.65)
    colours = [colorsys.hls_to_rgb((first + (index + rng.uniform(-0.15, 0.15)) / count) % 1,
                                   light + rng.uniform(-0.07, 0.07), strength)
               for index in rng.sample(range(count), count)]
    sea = rng.choice([colorsys.hls_to_rgb(rng.uniform(0.5, 0.62), level, rng.uniform(0.2, 0.55))
                      for level in (0.16, 0.3, 0.45, 0.62, 0.78)]
                     + [colorsys.hls_to_rgb(0.11, rng.uniform(0.65, 0.85), 0.4)])
    ink = rng.choice([(0.05, 0.05, 0.05), (0.22, 0.15, 0.1), (0.25, 0.25, 0.3)]
                     + [(0.95, 0.93, 0.85)] * (3 * (light < 0.55)))
    coding = rng.choices(("fill", "outline", "label"), (7, 2, 1))[0]
    return Palette("label" if world.is_network else coding, sea, ink, colours, light < 0.45)


def cover(image: Grid, colour: Colour | Grid, alpha: Grid) -> None:
    image += (np.asarray(colour, np.float32) - image) * alpha[..., None].astype(np.float32)


def find_rims(areas: Grid) -> Grid:
    rims = np.zeros(areas.shape, bool)
    rims[:, :-1] = areas[:, :-1] != areas[:, 1:]
    rims[:-1] |= areas[:-1] != areas[1:]
    return rims


def soften(mask: Grid, width: float) -> Grid:
    """A thin line, made about `width` wide."""
    sigma = 0.35 + width / 4
    return np.clip(ndimage.gaussian_filter(mask.astype(np.float32), sigma) * width * 1.1, 0, 1)


def paint_sea(rng: random.Random, world: World, palette: Palette) -> Grid:
    shade = (1 + noise(rng, world, 260) * rng.uniform(0, 0.09)
             + noise(rng, world, rng.uniform(5, 40), 3) * rng.uniform(0, 0.05))
    image = shade[..., None] * np.asarray(palette.sea, np.float32)
    glow = ndimage.gaussian_filter(world.land.astype(np.float32), rng.uniform(2, 9))
    cover(image, rng.choice(((0.85, 0.95, 1), (0, 0.03, 0.1))), glow * rng.choice((0, 0.5, 0.9)))
    if rng.random() < 0.25:
        step = rng.randint(70, 140)
        image[step // 2::step] *= 0.86
        image[:, step // 2::step] *= 0.86
    return image


def paint_land(rng: random.Random, world: World, palette: Palette, continents: Grid) -> Grid:
    earth = colorsys.hls_to_rgb(rng.uniform(0.08, 0.25), 0.33 if palette.is_dark else 0.66, 0.3)
    colours = np.array([earth, *palette.continents], np.float32)[continents]
    image = colours.copy() if palette.coding == "fill" else np.full_like(colours, earth)
    if palette.coding == "outline":
        near = ndimage.distance_transform_cdt(~find_rims(continents))
        cover(image, colours, np.exp(-near / rng.uniform(4, 9)))
    if palette.coding == "label" or rng.random() < 0.3:
        cover(image, (0.3, 0.42, 0.2), np.clip(noise(rng, world, 70, 4) * 0.15 + 0.1, 0, 1))
    if not world.is_network:
        spread = rng.choice((0, 0.03, 0.08))
        image *= np.array([1 + rng.uniform(-spread, spread) for _ in range(world.cells.max() + 1)],
                          np.float32)[world.cells][..., None]
        glow = ndimage.gaussian_filter(find_rims(world.cells).astype(np.float32), 4)
        image *= 1 + glow[..., None] * rng.choice((0, 0, -1.5, 1.2))
    relief = np.gradient(noise(rng, world, rng.uniform(10, 40), 4), axis=0)
    shade = (relief / relief.std() * rng.choice((0, 0.015, 0.03, 0.06))
             + noise(rng, world, 50, 2) * rng.uniform(0, 0.05))
    return image * (1 + shade[..., None])


def paint_rivers(rng: random.Random, world: World, palette: Palette, image: Grid,
                 sea: Grid) -> None:
    is_dry = np.ones(world.land.shape, bool)
    for barrier in world.barriers:
        for x, y in barrier.points if barrier.kind == "river" else []:
            is_dry[int(y), int(x)] = False
    if is_dry.all():
        return
    beyond = (ndimage.distance_transform_edt(is_dry) - rng.uniform(1.8, 4)
              - 0.4 * noise(rng, world, 30))
    cover(image, palette.ink, np.clip(1.6 - beyond, 0, 1) * world.land * rng.choice((0, 0.6, 0.9)))
    cover(image, rng.choice((sea, sea, (0.35, 0.58, 0.8))),
          np.clip(0.5 - beyond, 0, 1) * ndimage.binary_dilation(world.land, iterations=2))


def paint_ground(rng: random.Random, world: World, palette: Palette) -> Grid:
    """Red, green and blue from 0 to 1."""
    continents = np.array([0] + [place.continent + 1 for place in world.territories])[world.cells]
    sea = paint_sea(rng, world, palette)
    image = sea.copy()
    cover(image, paint_land(rng, world, palette, continents),
          ndimage.gaussian_filter(world.land.astype(np.float32), 0.6))
    width, alpha = rng.uniform(1, 2.4), rng.uniform(0.5, 1)
    cover(image, palette.ink, soften(find_rims(world.land), width) * rng.choice((0, alpha, 1))
          * (0.3 if world.is_network else 1))
    if not world.is_network:
        inland = ndimage.binary_erosion(world.land)
        cover(image, palette.ink, soften(find_rims(world.cells) & inland, width) * alpha)
        if rng.random() < 0.4:
            cover(image, palette.ink, soften(find_rims(continents) & inland, width + 1.2) * alpha)
    paint_rivers(rng, world, palette, image, sea)
    return np.clip(image + noise(rng, world, 1)[..., None] * rng.choice((0, 0.008, 0.02)), 0, 1)
