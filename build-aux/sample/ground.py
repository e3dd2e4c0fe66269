"""Paints sea and land as washes of colour, once for both pictures."""
import numpy as np
from PIL import Image, ImageColor

import design
from design import NAMES, ZONE_OF
from land import SEA, SHAPE, X, Y, Field, Land, blur, distance_to, noise

PAPER, INK, SHALLOWS = "#f5ebd0", "#382a22", "#8cc4bf"


def rgb(colour: str) -> Field:
    return np.array(ImageColor.getrgb(colour), np.float32) / 255


def wash(canvas: Field, colour: Field, amount: Field) -> None:
    canvas += (colour - canvas) * np.clip(amount, 0, 1)[..., None]


def line(distance: Field, width: Field | float) -> Field:
    cover: Field = np.clip((width / 2 - distance) * 2 + 0.5, 0, 1)
    return cover


def outline(labels: Field) -> Field:
    edge: Field = (labels != np.roll(labels, -1, 0)) | (labels != np.roll(labels, -1, 1))
    return edge


def paint_sea(dry: Field) -> Field:
    offshore = distance_to(dry)
    canvas = np.zeros((*SHAPE, 3), np.float32) + rgb("#1f4e66")
    wash(canvas, rgb("#3a7f90"), np.exp(-offshore / 42) + noise(10, 90, 4) * 0.07)
    wash(canvas, rgb(SHALLOWS), np.exp(-offshore / 8) * (0.85 + noise(11, 30, 2) * 0.12))
    rounded = blur(offshore, 1.5)
    for number, reach in enumerate((3.5, 7.5, 13, 20)):
        broken = np.clip(0.8 + noise(12 + number, 20) * 0.4, 0, 1)
        wash(canvas, rgb("#e4f3ea"), line(abs(rounded - reach), 0.7) * broken * 0.4 * 0.66**number)
    wash(canvas, rgb("#12303f"), blur(np.roll(dry, (4, 3), (0, 1)), 1.4) * 0.38)
    return canvas


def shade_relief(land: Land, dry: Field) -> Field:
    ruggedness = blur(np.array([ZONE_OF[name].ruggedness for name in NAMES])[land.owner], 10)
    ridges = -abs(noise(20, 46, 4)) * 1.5 + noise(21, 30, 4) * 0.6
    height = blur(ridges * ruggedness + np.minimum(distance_to(~dry), 5) * 0.3, 0.6)
    down, right = np.gradient(height)
    light: Field = np.tanh((down + right) * 3.2)
    return light


def paint_land(land: Land, dry: Field) -> Field:
    zones = np.array([[*design.ZONES, design.BAY].index(ZONE_OF[name]) for name in NAMES])
    zone_edges = outline(np.where(dry, zones[land.owner], SEA))
    to_zone_edge, to_border = distance_to(zone_edges), distance_to(outline(land.owner))
    tint = np.array([rgb(ZONE_OF[name].colour) for name in NAMES])[land.owner]
    tone = np.random.RandomState(design.SEED).uniform(-0.07, 0.07, len(NAMES))[land.owner]

    canvas = np.zeros((*SHAPE, 3), np.float32) + rgb(PAPER)
    wash(canvas, tint, 0.47 + tone + noise(22, 26, 3) * 0.05
         + np.exp(-to_zone_edge / 8) * 0.45 + np.exp(-to_border / 3.5) * 0.2)
    light = shade_relief(land, dry)
    wash(canvas, rgb("#fffbe8"), light * 0.36)
    wash(canvas, tint * 0.45, -light * 0.34)
    wash(canvas, rgb(INK), blur(line(to_border, 1), 0.3) * 0.85)
    wash(canvas, rgb(INK), blur(line(to_zone_edge, 1.4), 0.3) * 0.85)
    return canvas


def paint_flats(canvas: Field, flats: Field) -> None:
    ripples = np.sin(X * 0.5 + Y * 1.1 + noise(30, 16, 2) * 2.4)
    inland = distance_to(~flats)
    wash(canvas, rgb("#e6d8ac"), blur(flats, 0.7) * 0.9)
    wash(canvas, rgb(SHALLOWS), flats * (ripples - 0.3) * (0.3 + np.exp(-inland / 7) * 0.6))
    wash(canvas, rgb("#f8f3dc"), line(distance_to(outline(flats)), 0.9) * 0.7)


def paint_rivers(canvas: Field, land: Land, dry: Field) -> None:
    for pairs in design.RIVERS:
        course = land.edge_mask(pairs)
        to_mouth = distance_to(land.edge_mask(pairs[-1:]))
        width = 2.6 + 3.2 * np.exp(-to_mouth / 90)
        distance = blur(distance_to(course), 0.6)
        wash(canvas, rgb(INK), line(distance, width + 1.8) * dry * 0.8)
        wash(canvas, rgb("#5ea7b8"), line(distance, width) * np.clip(blur(dry, 1) * 3, 0, 1))


def paint_ground(land: Land) -> Image.Image:
    flats = land.area(design.SANDS)
    dry = (land.owner != SEA) & ~flats
    canvas = paint_sea(dry | land.rocks)
    wash(canvas, rgb("#b9b79d"), blur(land.rocks, 0.3))
    paint_flats(canvas, flats)
    wash(canvas, paint_land(land, dry), blur(dry, 0.3))
    wash(canvas, rgb(INK), blur(line(distance_to(outline(dry | land.rocks)), 1.1), 0.3) * 0.9)
    paint_rivers(canvas, land, dry)
    canvas *= (1 + noise(40, 1.2) * 0.013 + noise(41, 60, 3) * 0.008)[..., None]
    return Image.fromarray((np.clip(canvas, 0, 1) * 255).astype(np.uint8))
