"""Seeded Conquer Club maps that mix every rule of the format, and settings to play them with."""
import random

from support.small_maps import group, ring, tags, write_map

SPOILS = ["none", "flat", "escalating", "nuclear", "zombie"]
REINFORCEMENTS = ["adjacent", "chained", "unlimited", "parachute", "none"]


def some(rng, items, fewest, most):
    return rng.sample(items, min(len(items), rng.randint(fewest, most)))


def make_segments(rng):
    limits = sorted(rng.sample(range(1, 25), 2 * rng.randint(1, 2)))
    return "<reinforcements>" + "".join(
        f"<reinforcement><lower>{lower}</lower><upper>{upper}</upper>"
        f"<divisor>{rng.randint(1, 4)}</divisor></reinforcement>"
        for lower, upper in zip(limits[::2], limits[1::2])) + "</reinforcements>"


def make_positions(rng, names):
    size = rng.randint(1, 2)
    starts = [f'<territory start="{rng.randint(1, 8)}">{name}</territory>'
              if rng.random() < 0.6 else name for name in some(rng, names, 4, 12)]
    limit = rng.choice(["", ' max="1"', ' max="2"'])
    return f"<positions{limit}>" + "".join(
        f"<position>{tags('territory', starts[first:first + size])}</position>"
        for first in range(0, len(starts), size)) + "</positions>"


def make_continent(rng, name, names, earlier, others):
    counted, extra = rng.randint(1, 4), rng.sample(names, 7)
    members, extra = extra[:counted], extra[counted:]
    members += [f"<continent>{zone}</continent>" for zone in some(rng, earlier, 0, 1)]
    if rng.random() < 0.3:
        members.append(f'<territory type="mandatory">{extra.pop()}</territory>')
    count = len(members)
    if rng.random() < 0.3:
        members.append(f'<territory type="blocker">{extra.pop()}</territory>')
    if rng.random() < 0.4:
        factor = rng.choice(["2", "0.5", "1.5", "-1", "0", "-0.5"])
        members.append(f'<territory type="multiplier" factor="{factor}">{extra.pop()}</territory>')

    bonus, required = f"<bonus>{rng.randint(-3, 7)}</bonus>", rng.randint(1, count)
    if rng.random() < 0.35:
        bonus = "<bonuses>" + "".join(f'<bonus required="{tier}">{rng.randint(-1, 3)}</bonus>'
                                      for tier in range(required, count + 1)) + "</bonuses>"
    elif rng.random() < 0.5:
        required = None
    after = f"<required>{required}</required>" if required else ""
    if rng.random() < 0.3:
        after += f"<overrides>{tags('override', some(rng, others, 1, 2))}</overrides>"
    return group(name, members, bonus=bonus, after=after)


def make_goal(rng, tag, names, zones, required):
    members = some(rng, names, 5, 8)
    members += [f"<continent>{zone}</continent>" for zone in some(rng, zones, 0, 1)]
    return group(f"The {tag}", members, tag,
                 after=f"<required>{required}</required>" if rng.random() < 0.5 else "")


def make_borders(rng, names, zones):
    """A ring with short cuts, some of them one-way and some under conditions."""
    borders = ring(*names)
    for _ in names:
        source, target = rng.sample(names, 2)
        for start, end in [(source, target), (target, source)][:rng.choice([1, 2, 2])]:
            borders[start] += [end] if end not in borders[start] else []

    def entries(target):
        conditions = some(rng, names + zones, 1, 2) if rng.random() < 0.15 else []
        return "".join(f'<border condition="{name}">{target}</border>'
                       for name in conditions) or target

    return {name: [entries(target) for target in targets] for name, targets in borders.items()}


def make_extras(rng, others):
    extras = ""
    if rng.random() < 0.2:
        extras += f"<bombardments>{tags('bombardment', some(rng, others, 1, 3))}</bombardments>"
    if rng.random() < 0.2:
        killer = rng.choice(["", ' killer="yes"'])
        extras += f"<neutral{killer}>{rng.randint(1, 5)}</neutral>"
    if rng.random() < 0.2:
        extras += f"<bonus>{rng.choice([-2, -1, 1, 2])}</bonus>"
    return extras


def write_random_map(path, seed):
    rng = random.Random(seed)
    names = [f"T{index}" for index in range(rng.randint(12, 26))]
    # A continent may share a territory's name, which then wins as a condition.
    zones = ["T0"] + [f"Z{index}" for index in range(rng.randint(2, 7))]
    rules = [f"<minreinforcement>{rng.randint(1, 5)}</minreinforcement>", make_segments(rng),
             make_positions(rng, names), make_goal(rng, "requirement", names, zones, 2),
             make_goal(rng, "objective", names, zones, 5)]
    rules = [rule for rule in rules if rng.random() < 0.5]
    rules += [make_continent(rng, zone, names, zones[:index], zones[:index] + zones[index + 1:])
              for index, zone in enumerate(zones)]
    extras = {name: make_extras(rng, [other for other in names if other != name]) for name in names}
    return write_map(path, make_borders(rng, names, zones), *rules, extras=extras)


def random_options(seed, styles):
    """Any 25 seeds in a row pair each kind of spoils with each kind of reinforcement."""
    rng = random.Random(f"options {seed}")
    players, team_size = rng.choice([(2, 1), (2, 1), (3, 1), (4, 1), (5, 1), (6, 1), (8, 1),
                                     (4, 2), (6, 2), (6, 3), (8, 4)])
    options = ["--players", players, "--seed", seed,
               "--bots", ",".join(rng.choices(styles, k=players)),
               "--spoils", SPOILS[seed % 5], "--reinforce", REINFORCEMENTS[(seed + seed // 5) % 5]]
    options += ["--teams", team_size] if team_size > 1 else []
    options += ["--trench"] if rng.random() < 0.3 else []
    return options + (["--rounds", rng.choice([20, 30])] if rng.random() < 0.6 else [])
