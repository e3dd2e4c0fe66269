"""What a Conquer Club map's XML means, worked out by other code than the program's."""
import math
import xml.etree.ElementTree as ElementTree
from fractions import Fraction


def number(element, tag, default=None):
    text = element.findtext(tag)
    return default if text is None else int(text)


def round_away_from_zero(value):
    whole = math.floor(abs(value) + Fraction(1, 2))
    return whole if value >= 0 else -whole


def read_links(element, path):
    """Each target with its conditions, all of which must be held."""
    links = {}
    for link in element.findall(path):
        conditions = links.setdefault(link.text.strip(), [])
        conditions += [link.get("condition").strip()] if link.get("condition") else []
    return links


class Territory:
    def __init__(self, element):
        self.links = {"assault": read_links(element, "borders/border"),
                      "bombard": read_links(element, "bombardments/bombardment")}
        self.neutral = number(element, "neutral")
        self.is_killer = element.find("neutral[@killer='yes']") is not None
        self.autodeploy = number(element, "bonus", 0)


class Zone:
    """A continent, an objective or a requirement."""

    def __init__(self, element):
        typed = {None: [], "mandatory": [], "blocker": [], "multiplier": []}
        for part in element.findall("components/territory"):
            typed[part.get("type")].append(part)
        names = {kind: {part.text.strip() for part in parts} for kind, parts in typed.items()}
        self.mandatory, self.blockers = names["mandatory"], names["blocker"]
        self.territories = names[None] | self.mandatory
        self.factors = {part.text.strip(): Fraction(part.get("factor"))
                        for part in typed["multiplier"]}
        self.continents = [part.text.strip() for part in element.findall("components/continent")]
        self.overrides = [name.text.strip() for name in element.findall("overrides/override")]
        self.bonus = number(element, "bonus", 0)
        self.tiers = [(int(tier.get("required")), int(tier.text))
                      for tier in element.findall("bonuses/bonus")]
        usual = (1 if element.tag == "requirement" else min(self.tiers)[0] if self.tiers
                 else len(self.territories) + len(self.continents))
        self.required = number(element, "required", usual)


class MapRules:
    """Wherever it is asked for, `owned` is the set of names that one player holds."""

    def __init__(self, path):
        root = ElementTree.parse(path).getroot()
        self.territories = {element.findtext("name").strip(): Territory(element)
                            for element in root.findall("territory")}
        self.continents = {element.findtext("name").strip(): Zone(element)
                           for element in root.findall("continent")}
        self.objectives = [Zone(element) for element in root.findall("objective")]
        self.requirements = [Zone(element) for element in root.findall("requirement")]
        self.minimum = number(root, "minreinforcement", 3)
        self.segments = [[number(segment, tag) for tag in ("lower", "upper", "divisor")]
                         for segment in root.findall("reinforcements/reinforcement")]
        self.positions = [{part.text.strip(): int(part.get("start", 3)) for part in position}
                          for position in root.findall("positions/position")]
        limited = root.find("positions[@max]")
        self.most_positions = len(self.positions) if limited is None else int(limited.get("max"))

    def count(self, zone, owned):
        return len(zone.territories & owned) + sum(self.holds(self.continents[name], owned)
                                                   for name in zone.continents)

    def holds(self, zone, owned):
        return (zone.mandatory <= owned and not zone.blockers & owned
                and self.count(zone, owned) >= zone.required)

    def pay(self, zone, owned):
        count = self.count(zone, owned)
        troops = zone.bonus + sum(bonus for required, bonus in zone.tiers if count >= required)
        return round_away_from_zero(
            troops * math.prod(factor for name, factor in zone.factors.items() if name in owned))

    def payments(self, owned):
        held = {name: zone for name, zone in self.continents.items() if self.holds(zone, owned)}
        cancelled = {name for zone in held.values() for name in zone.overrides}
        return {name: self.pay(zone, owned) for name, zone in held.items() if name not in cancelled}

    def income(self, owned):
        spans = [(max(0, min(len(owned), upper) - lower + 1), divisor)
                 for lower, upper, divisor in self.segments]
        uncovered = len(owned) - sum(span for span, _ in spans)
        base = max(self.minimum, sum(span // divisor for span, divisor in spans) + uncovered // 3)
        return max(self.minimum, base + sum(self.payments(owned).values()))

    def has_objective(self, owned):
        return any(self.holds(zone, owned) for zone in self.objectives)

    def meets_requirements(self, owned):
        return all(self.holds(zone, owned) for zone in self.requirements)

    def targets(self, source, kind, owned):
        """Where the links of this kind from `source` lead, of those that are open."""
        return [target for target, conditions in self.territories[source].links[kind].items()
                if all(name in owned if name in self.territories
                       else self.holds(self.continents[name], owned) for name in conditions)]
