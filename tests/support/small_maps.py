"""Small Conquer Club maps, with no problems but those that a test puts in."""

TRANSFORMS = "<transforms><transform><id>Ash</id><amount>2</amount></transform></transforms>"


def tags(tag, names):
    return "".join(name if name.startswith("<") else f"<{tag}>{name}</{tag}>" for name in names)


def group(name, members, tag="continent", bonus="<bonus>2</bonus>", after=""):
    return (f"<{tag}><name>{name}</name>{bonus if tag == 'continent' else ''}"
            f"<components>{tags('territory', members)}</components>{after}</{tag}>")


def ring(*names):
    """The borders of territories that stand in a circle."""
    return {name: [names[index - 1], names[(index + 1) % len(names)]]
            for index, name in enumerate(names)}


def write_map(path, borders, *rules, extras=None):
    """Each rule and each territory gets a line, from line 3 on. Without rules, a continent."""
    lines = list(rules or [group("Wood", list(borders)[:2])])
    for index, (name, targets) in enumerate(borders.items()):
        x, y = 30 + 60 * (index % 8), 60 + 60 * (index // 8)
        lines.append(
            f"<territory><name>{name}</name><borders>{tags('border', targets)}</borders>"
            f"<coordinates><smallx>{x}</smallx><smally>{y}</smally><largex>{x}</largex>"
            f"<largey>{y}</largey></coordinates>{(extras or {}).get(name, '')}</territory>")
    path.write_text('<?xml version="1.0" encoding="UTF-8"?>\n<map>\n' + "\n".join(lines)
                    + "\n</map>\n", encoding="utf-8")
    return path


def write_bases(path):
    """Two bases that nothing borders, each of which attacks the whole of a ring."""
    land = ring("Ash", "Box", "Elm", "Fir", "Oak", "Yew")
    return write_map(path, {**land, "Base 1": list(land), "Base 2": list(land)})
