"""Writes the map's XML and its side file."""
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import design
from design import HARBOURS, HOLE, KEEP, NAMES

Centres = dict[str, tuple[int, int]]

NUMBER_OFFSET = (4, -22)  # from a stored coordinate to the centre of the number
OTHER_COLOURS = {"Old Kingdom": "#6b5b95", "Harbours": "#2f6f8f", "Salt Trade": "#f2efe6",
                 "Outlaw": "#4a3b32"}


def add(parent: Element, tag: str, text: object = None, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    element.text = None if text is None else str(text)
    return element


def add_list(parent: Element, tag: str, entry: str, names: list[str]) -> Element:
    element = add(parent, tag)
    for name in names:
        add(element, entry, name)
    return element


def add_group(root: Element, tag: str, name: str, bonus: int | None, members: list[str]) -> Element:
    group = add(root, tag)
    add(group, "name", name)
    if bonus is not None:
        add(group, "bonus", bonus)
    components = add(group, "components")
    for member in members:
        add(components, "territory" if member in NAMES else "continent", member)
    return group


def add_settings(root: Element) -> None:
    add(root, "minreinforcement", 4)
    segments = add(root, "reinforcements")
    for numbers in ((1, 21, 3), (22, len(NAMES), 4)):
        segment = add(segments, "reinforcement")
        for tag, number in zip(("lower", "upper", "divisor"), numbers):
            add(segment, tag, number)
    positions = add(root, "positions", max="1")
    for harbour in HARBOURS:
        add(add(positions, "position"), "territory", harbour, start="4")
    ashore = [name for name in NAMES if name not in (*design.BAY.seats, design.MIRE)]
    add(add_group(root, "requirement", "Firm Ground", None, ashore), "required", 1)
    add_group(root, "objective", "The Crown", None, [KEEP, "Harbours"])


def add_salt_trade(root: Element) -> None:
    trade = add(root, "continent")
    add(trade, "name", "Salt Trade")
    tiers = add(trade, "bonuses")
    for required, bonus in ((2, 1), (3, 1), (4, 2)):
        add(tiers, "bonus", bonus, required=str(required))
    components = add_list(trade, "components", "territory", design.PANS)
    add(components, "territory", design.MARKET, type="mandatory")
    add(components, "territory", KEEP, type="multiplier", factor="1.5")
    add(components, "territory", HOLE, type="blocker")
    add(trade, "required", 2)


def add_continents(root: Element) -> None:
    for zone in design.ZONES:
        add_group(root, "continent", zone.name, zone.bonus, list(zone.seats))
    north = [zone.name for zone in design.ZONES[:2]]
    add_list(add_group(root, "continent", "Old Kingdom", 11, north), "overrides", "override", north)
    add(add_group(root, "continent", "Harbours", 3, HARBOURS), "required", 3)
    add_salt_trade(root)
    add_group(root, "continent", "Outlaw", -1, [HOLE])


def add_territory(root: Element, name: str, borders: set[frozenset[str]],
                  centres: dict[str, Centres]) -> None:
    territory = add(root, "territory")
    add(territory, "name", name)
    links = add_list(territory, "borders", "border",
                     [other for other in NAMES
                      if frozenset((name, other)) in borders or (name, other) == design.TUNNEL])
    for start, end in (design.NIGHT_PASSAGE, design.NIGHT_PASSAGE[::-1]):
        if name == start:
            add(links, "border", end, condition=design.LIGHT)
    if name == KEEP:
        add_list(territory, "bombardments", "bombardment", HARBOURS)
    coordinates = add(territory, "coordinates")
    for size, points in centres.items():
        for axis, value, offset in zip("xy", points[name], NUMBER_OFFSET):
            add(coordinates, size + axis, value - offset)
    if name in design.NEUTRALS:
        neutral = add(territory, "neutral", design.NEUTRALS[name])
        if name == design.SANDS:
            neutral.set("killer", "yes")
    if name in design.AUTODEPLOY:
        add(territory, "bonus", design.AUTODEPLOY[name])


def write_xml(borders: set[frozenset[str]], centres: dict[str, Centres]) -> str:
    root = Element("map")
    add_settings(root)
    add_continents(root)
    for name in NAMES:
        add_territory(root, name, borders, centres)
    indent(root, "\t")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def write_side_file() -> str:
    colours = {zone.name: zone.colour for zone in design.ZONES} | OTHER_COLOURS
    rows = [f"{number}=continent:{name};{colour};\n"
            for number, (name, colour) in enumerate(colours.items(), 1)]
    return "[Marchland]\nversion=1\n\n[Colours]\n" + "".join(rows)
