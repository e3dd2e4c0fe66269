"""Reads saved Conquer Club XML, by other code than the program's."""

EVERY_RULE_GRID = ["Alder", "Birch", "Cedar", "Dogwood", "Elm",
                   "Fir", "Gärten", "Hazel & Holly", "Ivy", "Juniper",
                   "King's Oak", "Larch", "Maple", "Nettle", "Olive",
                   "Pine", "Quince", "Rowan", "Spruce", "Thorn"]


def grid_point(name):
    """Where a territory's number is on the large picture of every-rule.xml."""
    row, column = divmod(EVERY_RULE_GRID.index(name), 5)
    return 80 + 80 * column, 80 + 80 * row


def find(root, tag, name):
    return next(element for element in root.findall(tag) if element.findtext("name") == name)


def names_in(element, tag):
    return [entry.text for entry in element.findall(f"{tag}/*")]


def borders(root):
    return {territory.findtext("name"): names_in(territory, "borders")
            for territory in root.findall("territory")}


def centre(root, name, size):
    """The visible centre of a territory's number."""
    coordinates = find(root, "territory", name).find("coordinates")
    return int(coordinates.findtext(size + "x")) + 4, int(coordinates.findtext(size + "y")) - 22
