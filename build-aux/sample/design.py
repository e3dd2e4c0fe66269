"""What Saltmarch is: its lands, ways and rules. Points are in pixels of the large picture."""
from dataclasses import dataclass

Point = tuple[float, float]
Pair = tuple[str, str]

SEED = 11
WIDTH, HEIGHT = 840, 640
LEGEND_TOP = 532


@dataclass(frozen=True)
class Zone:
    name: str
    bonus: int
    colour: str
    ruggedness: float
    plant: str
    seats: dict[str, Point]


ZONES = [
    Zone("Highfell", 4, "#a98bc0", 1.5, "pine", {
        "Stormhead": (258, 165), "Ravenscar": (318, 88), "Norquay": (342, 178),
        "Skarn": (400, 52), "Blacktarn": (402, 118), "Highgarth": (484, 66),
        "Whinmoor": (432, 188)}),
    Zone("The Weald", 5, "#79a857", 0.7, "oak", {
        "Elderholt": (580, 62), "Hartwood": (664, 62), "Owlsden": (750, 88),
        "Foxley": (512, 146), "Ashgrove": (596, 132), "Yewdale": (678, 138),
        "Kingstaithe": (560, 206)}),
    Zone("The Downs", 4, "#e5b748", 0.8, "wheat", {
        "Windle": (770, 172), "Larkrise": (668, 226), "Chalkhill": (762, 246),
        "Chepping": (628, 300), "Millbeck": (706, 318), "Oxlease": (786, 326)}),
    Zone("The Fens", 3, "#58ab9b", 0.2, "reed", {
        "Eelmere": (764, 404), "Sedgeby": (672, 398), "Wisp Mire": (724, 474),
        "Reedhythe": (582, 386), "Bittern": (640, 472), "Heronsey": (556, 462)}),
    Zone("The Saltings", 4, "#e08a6b", 0.4, "grass", {
        "Samphire": (478, 398), "Brinewick": (462, 474), "Whitepans": (386, 412),
        "Curlew": (380, 484), "Sudhaven": (298, 390), "Shingle": (304, 464),
        "Marram": (208, 452)}),
    Zone("The Skerries", 2, "#7d9fd1", 1.1, "grass", {
        "Gannet Light": (78, 166), "Selkie": (152, 232), "Holm": (62, 282),
        "Ronsay": (124, 330), "Puffin": (78, 412)}),
]

KEEP, SANDS, HOLE = "Tide Keep", "The Sands", "Rogue's Hole"
BAY = Zone("The Bay", 0, "#c9bda2", 0.6, "", {
    KEEP: (414, 290), SANDS: (520, 296), HOLE: (272, 288)})

SEATS = {name: seat for zone in [*ZONES, BAY] for name, seat in zone.seats.items()}
NAMES = list(SEATS)
ZONE_OF = {name: zone for zone in [*ZONES, BAY] for name in zone.seats}

MAINLAND: list[Point] = [
    (196, 160), (222, 146), (240, 126), (276, 128), (288, 116), (270, 92), (286, 58), (322, 46),
    (352, 66), (362, 58), (358, 28), (400, 18), (440, 22), (470, 32), (500, 22), (534, 38),
    (556, 36), (590, 20), (640, 24), (680, 28), (704, 50), (706, 72), (724, 58), (764, 44),
    (804, 34), (794, 74), (780, 106), (756, 128), (792, 132), (814, 156), (802, 190), (780, 208),
    (806, 232), (800, 272), (784, 286), (818, 300), (822, 340), (794, 356), (778, 368), (804, 388),
    (806, 420), (772, 438), (760, 448), (776, 480), (790, 514), (748, 506), (704, 510), (686, 480),
    (674, 480), (668, 508), (628, 510), (600, 496), (576, 502), (534, 496), (508, 506), (484, 500),
    (456, 516), (420, 508), (398, 516), (358, 514), (338, 486), (324, 488), (304, 508), (268, 500),
    (254, 474), (238, 476), (212, 496), (176, 492), (140, 506), (166, 464), (178, 428), (218, 414),
    (246, 438), (274, 428), (258, 384), (276, 358), (312, 352), (336, 372), (342, 392), (356, 388),
    (372, 366), (412, 360), (440, 368), (464, 358), (502, 358), (522, 376), (548, 346), (584, 338),
    (578, 296), (588, 258), (552, 246), (514, 232), (502, 196), (480, 180), (470, 212), (440, 232),
    (406, 222), (394, 194), (382, 192), (372, 216), (336, 226), (308, 210), (298, 184), (284, 186),
    (262, 208), (226, 198)]

# Rocks and banks that are scenery only: their centres and radii.
ROCKS: list[tuple[Point, float]] = [
    ((186, 138), 5), ((172, 146), 3), ((26, 214), 4), ((36, 356), 5), ((27, 368), 3),
    ((146, 396), 4), ((722, 27), 5), ((738, 23), 3), ((804, 462), 6), ((813, 479), 3.5),
    ((590, 513), 4), ((232, 512), 4), ((812, 104), 4), ((322, 26), 5), ((306, 32), 3)]

# Each outline, and the territories that share it. The rest share the mainland.
ISLANDS: list[tuple[list[str], list[Point]]] = [
    (["Gannet Light"], [(22, 150), (46, 134), (76, 140), (104, 128), (138, 146), (120, 170),
                        (104, 200), (70, 204), (40, 190)]),
    (["Selkie"], [(116, 230), (140, 204), (186, 198), (184, 232), (198, 256),
                  (160, 268), (130, 256)]),
    (["Holm", "Ronsay"], [(24, 272), (48, 242), (86, 248), (96, 296), (146, 290), (170, 326),
                          (150, 360), (108, 366), (88, 340), (80, 312), (30, 326)]),
    (["Puffin"], [(26, 424), (52, 384), (92, 384), (104, 404), (130, 424), (98, 444),
                  (58, 438)]),
    ([HOLE], [(212, 270), (240, 256), (268, 260), (296, 250), (326, 268), (318, 298),
              (290, 322), (250, 318), (226, 298)]),
    ([KEEP], [(366, 290), (384, 260), (424, 254), (458, 270), (462, 308), (428, 328),
              (386, 322)]),
]
FLATS: list[Point] = [(440, 276), (470, 280), (492, 258), (516, 260), (540, 224), (606, 240),
                      (610, 350), (552, 372), (536, 334), (500, 338), (478, 310), (440, 312)]

# Neighbours on the picture that do not border, unless a bridge joins them.
MOUNTAINS: list[Pair] = [("Highgarth", "Foxley"), ("Blacktarn", "Foxley"),
                         ("Highgarth", "Ashgrove"), ("Ravenscar", "Norquay")]
RIVERS: list[list[Pair]] = [
    [("Yewdale", "Windle"), ("Yewdale", "Larkrise"), ("Ashgrove", "Larkrise"),
     ("Kingstaithe", "Larkrise"), ("Kingstaithe", "Chepping")],
    [("Millbeck", "Eelmere"), ("Millbeck", "Sedgeby"), ("Chepping", "Sedgeby"),
     ("Chepping", "Reedhythe")],
    [("Samphire", "Heronsey"), ("Samphire", "Reedhythe")],
]
BRIDGES: list[Pair] = [("Kingstaithe", "Larkrise"), ("Millbeck", "Sedgeby"),
                       ("Samphire", "Reedhythe")]

SEA_ROUTES: list[Pair] = [
    ("Gannet Light", "Selkie"), ("Gannet Light", "Holm"), ("Selkie", "Ronsay"),
    ("Ronsay", "Puffin"), ("Selkie", "Stormhead"), ("Puffin", "Marram"), ("Ronsay", HOLE)]
NIGHT_PASSAGE: Pair = ("Norquay", "Sudhaven")
TUNNEL: Pair = (HOLE, KEEP)

LIGHT, MARKET, MIRE = "Gannet Light", "Chepping", "Wisp Mire"
HARBOURS = ["Norquay", "Kingstaithe", "Reedhythe", "Sudhaven"]
PANS = ["Whitepans", "Holm", "Eelmere"]
NEUTRALS = {KEEP: 6, SANDS: 4, HOLE: 3, MARKET: 3, MIRE: 1} | dict.fromkeys(HARBOURS, 2)
AUTODEPLOY = {KEEP: 2, MIRE: -1} | dict.fromkeys(HARBOURS, 1)
BADGES = ({KEEP: "keep", HOLE: "skull", LIGHT: "light", MARKET: "scales", MIRE: "wisp",
           SANDS: "tide"} | dict.fromkeys(HARBOURS, "anchor") | dict.fromkeys(PANS, "salt"))
