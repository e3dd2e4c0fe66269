"""The frame, title, compass and legend, in pixels of the large picture."""
import math

import cairo

import design
from design import HEIGHT, LEGEND_TOP, WIDTH
from ground import INK, PAPER
from pen import GOLD, RED, Pen

COMPASS = (62.0, 486.0)
ROW = 14.6
TYPE_SIZE = 12.2

# Each column: its left edge, its heading and its rows of (symbol, text).
COLUMNS = [
    (140, "Trade", [
        ("anchor", "Harbour: +1 on it; any three pay +3"),
        ("scales", "Market with 1, 2, 3 pans: +1, +2, +4"),
        ("salt", "Salt pan; the Keep makes salt pay ×1½"),
        ("skull", "Outlaw: −1, and salt pays nothing"),
        ("", "Highfell and Weald together: +11 in all")]),
    (374, "Perils", [
        ("keep", "Keep: +2 on it; bombards harbours"),
        ("tide", "The tide resets the Sands to 4 neutral"),
        ("wisp", "The mire swallows 1 troop a turn"),
        ("night", "Open only if you hold Gannet Light"),
        ("mountain", "Peaks and unbridged rivers bar the way")]),
    (610, "The Crown", [
        ("crown", "Win: hold the Keep and three harbours"),
        ("", "Lose: hold only Keep, Sands, Hole or Mire"),
        ("", "+1 per 3 lands (per 4 past 21), at least 4"),
        ("sea", "Sea route"),
        ("tunnel", "One-way tunnel")]),
]


def draw_rhumb_lines(pen: Pen) -> None:
    for point in range(32):
        with pen.at(COMPASS, angle=point * math.tau / 32):
            pen.path("M 30 0 L 1000 0").stroke(PAPER, 0.6, 0.13)


def draw_compass(pen: Pen) -> None:
    pen.circle(COMPASS, 21).stroke(PAPER, 0.8, 0.8).circle(COMPASS, 18).stroke(PAPER, 2, 0.3)
    for point in (1, 3, 5, 7, 2, 4, 6, 0):
        with pen.at(COMPASS, 0.66 if point % 2 else 1, point * math.tau / 8):
            pen.path("M 0 0 L -5 -5 L 0 -29 Z").fill(PAPER).stroke(INK, 0.6)
            pen.path("M 0 0 L 5 -5 L 0 -29 Z").fill(GOLD if point else RED).stroke(INK, 0.6)


def draw_title(pen: Pen) -> None:
    for drop, colour in ((1.8, "#0e2835"), (0, PAPER)):
        pen.text("S", (27 + drop, 72 + drop), 58).fill(colour)
        pen.text("ALTMARCH", (57 + drop, 67 + drop), 34).fill(colour)
    pen.path("M 60 75 L 250 75").stroke(GOLD, 1)
    pen.text("Who rules the tide, rules the land", (140, 94), 15, "italic", 0.5).fill(GOLD)


def draw_frame(pen: Pen) -> None:
    pen.box(0, 0, WIDTH, HEIGHT).stroke(PAPER, 18)
    pen.box(0, LEGEND_TOP, WIDTH, HEIGHT).fill(PAPER)
    pen.cr.set_line_cap(cairo.LINE_CAP_BUTT)
    pen.box(7.5, 7.5, WIDTH - 15, LEGEND_TOP - 6).stroke(INK, 4.6).stroke(PAPER, 2.6, 1, (24, 24))
    pen.cr.set_line_cap(cairo.LINE_CAP_ROUND)
    pen.box(2, 2, WIDTH - 4, HEIGHT - 4).stroke(INK, 1, 0.8)


def draw_symbol(pen: Pen, symbol: str, x: float, y: float) -> None:
    if symbol in ("sea", "night", "tunnel"):
        pen.box(x - 9, y - 5.5, 18, 11).fill("#3a7f90")
        pen.path(f"M {x - 7} {y} L {x + 7} {y}").route(symbol)
        if symbol == "tunnel":
            pen.draw("arrow", (x + 5.5, y), 0.9)
    elif symbol:
        pen.draw(symbol, (x, y + 2 * (symbol == "mountain")), 0.88)


def draw_legend(pen: Pen) -> None:
    top = LEGEND_TOP + 21.5
    for row, zone in enumerate(design.ZONES):
        y = top + row * ROW
        pen.box(14, y - 9.5, 13, 10.5).fill(zone.colour).stroke(INK, 0.8)
        pen.text(zone.name, (32, y), TYPE_SIZE + 0.4).fill(INK)
        pen.text(f"+{zone.bonus}", (124, y), TYPE_SIZE + 0.8, align=1).fill(RED)
    for left, heading, rows in COLUMNS:
        pen.path(f"M {left - 6} {top - 9} L {left - 6} {HEIGHT - 11}").stroke(INK, 0.6, 0.4)
        pen.text(heading, (left, top), 13.5).fill(RED)
        for row, (symbol, text) in enumerate(rows, 1):
            y = top + row * ROW
            draw_symbol(pen, symbol, left + 8, y - 4)
            pen.text(text, (left + 21 * bool(symbol), y), TYPE_SIZE, "plain")
            pen.fill(INK).stroke(INK, 0.2)
