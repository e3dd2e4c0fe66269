"""Reads Battleland XML by other means than the product's."""
from xml.etree import ElementTree

ROWS = [range(2, 5), range(1, 5), range(1, 6), range(0, 6), range(1, 6), range(1, 5)]
HEXES = {(x, y): "ABCDEF"[x] + str(ROWS[x].stop - y) for x in range(6) for y in ROWS[x]}
BLOCKING = {"Tree", "Bog", "Lake", "Volcano", "Stone"}


def neighbour(x, y, side):
    across, down = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)][side]
    return x + across, y + down + (across != 0 and x % 2)


def read_board(path):
    """By label: the terrain, the elevation, and the hexside towards each neighbour."""
    board = {label: ("Plains", 0, {}) for label in HEXES.values()}
    for element in ElementTree.parse(path).getroot().findall("battlehex"):
        x, y = int(element.get("x")), int(element.get("y"))
        sides = {HEXES.get(neighbour(x, y, int(border.get("number")))): border.get("type")
                 for border in element}
        board[HEXES[x, y]] = (element.get("terrain"), int(element.get("elevation")), sides)
    return board


def list_ways(board):
    """For each open hex, the set of those that it leads to."""
    ways = {label: set() for label, hex in board.items() if hex[0] not in BLOCKING}
    for (x, y), label in HEXES.items():
        for other in (HEXES.get(neighbour(x, y, side)) for side in range(6)):
            if label in ways and other in ways and "c" not in (board[label][2].get(other),
                                                               board[other][2].get(label)):
                ways[label].add(other)
    return ways


def is_connected(ways):
    def reaches_all(step):
        seen, todo = {min(ways)}, [min(ways)]
        while todo:
            new = step(todo.pop()) - seen
            seen |= new
            todo += new
        return len(seen) == len(ways)
    return reaches_all(ways.get) and reaches_all(lambda to: {at for at in ways if to in ways[at]})
