#!/usr/bin/python3
"""Draws the sample map into data/samples. Needs `build-aux/install-packages artwork`."""
from pathlib import Path

import rules
from chart import Chart
from ground import paint_ground
from land import Land

FOLDER = Path(__file__).resolve().parents[2] / "data/samples"


def main() -> None:
    land = Land()
    borders = land.borders()
    ground = paint_ground(land)
    charts = {"small": Chart(land, ground, 0.75, 10.5), "large": Chart(land, ground, 1, 13)}
    for size, chart in charts.items():
        chart.to_image().save(FOLDER / f"Saltmarch.{size[0].upper()}.jpg",
                              quality=96, subsampling=0, optimize=True)
    centres = {size: chart.centres for size, chart in charts.items()}
    (FOLDER / "Saltmarch.xml").write_text(rules.write_xml(borders, centres), "utf-8")
    (FOLDER / "Saltmarch.marchland").write_text(rules.write_side_file(), "utf-8")


if __name__ == "__main__":
    main()
