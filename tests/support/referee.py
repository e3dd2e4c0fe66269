"""Replays the log of `marchland-cli playtest`, and judges every event by the site's rules.

It is written from the rules and shares nothing with the engine. It keeps its own board and hands,
and takes from the log only what is chance or choice: the deal, dice, cards drawn and moves.

    python3 -m support.referee MAP LOG
"""
import itertools
import json
import sys
from collections import Counter

from support.map_rules import MapRules

GIVEN_UP_AFTER = 200
FLAT_RATE = {"red": 4, "green": 6, "blue": 8}
MIXED_RATE = 10


class Foul(Exception):
    pass


def require(condition, rule):
    if not condition:
        raise Foul(rule)


def escalating_value(earlier_trades):
    values = [4, 6, 8, 10, 12, *range(15, 101, 5)]
    steps = max(0, earlier_trades - len(values) + 1)
    return values[earlier_trades - steps] + sum(range(10, 10 + 5 * steps, 5))


def is_rest_dealt_fairly(rules, board, players, placed):
    pool = []
    for name in rules.territories.keys() - placed:
        if rules.territories[name].neutral is None:
            pool.append(board[name])
        elif board[name] != [0, rules.territories[name].neutral]:
            return False
    share = len(pool) // max(players, 3)
    return all(troops == 3 and 0 <= owner <= players for owner, troops in pool) and all(
        pool.count([player, 3]) == share for player in range(1, players + 1))


def is_possible_deal(rules, board, players):
    """The pool may hand someone what looks like a position, so it tries each reading."""
    each = min(rules.most_positions, len(rules.positions) // players)
    choices = [itertools.combinations(
        [position for position in rules.positions
         if all(board[name] == [player, troops] for name, troops in position.items())], each)
        for player in range(1, players + 1)]
    return any(is_rest_dealt_fairly(rules, board, players,
                                    {name for own in choice for dealt in own for name in dealt})
               for choice in itertools.product(*choices))


class Game:
    """A method named on_EVENT judges one event. `seen` counts the rules that came into play."""

    def __init__(self, rules, event, seen):
        self.rules, self.seen = rules, seen
        self.spoils, self.reinforcement = event["spoils"], event["reinforce"]
        self.trench, self.round_limit = event["trench"], event["round_limit"]
        self.seats = range(1, event["players"] + 1)
        self.first_to_join = event["first_to_join"]
        self.sides = event["players"] // event["team_size"]
        board = event["board"]
        require(board.keys() == rules.territories.keys(), "the board has the map's territories")
        require(is_possible_deal(rules, board, event["players"]), "the deal follows the map")
        self.owner = {name: owner for name, (owner, _) in board.items()}
        self.troops = {name: troops for name, (_, troops) in board.items()}
        self.killers = {name for name in board if rules.territories[name].is_killer}
        require(not any(rules.has_objective(self.owned(seat) - self.killers)
                        for seat in self.seats),
                "nobody is dealt an objective")
        self.alive = {seat for seat in self.seats if self.owned(seat)}
        self.hands = {seat: [] for seat in self.seats}
        self.player, self.round, self.phase = 0, 1, None
        self.trades = self.reserve = 0
        self.has_earned_card, self.conquest, self.held_all_turn = False, None, set()
        self.result = None  # once decided: the ending, and who may be named as the winner
        self.settle()
        if self.result is not None:
            self.result = "unfinished", {0}

    def owned(self, player):
        return {name for name, owner in self.owner.items() if owner == player}

    def team(self, player):
        return {seat for seat in self.seats if (seat - player) % self.sides == 0}

    def settle(self):
        if not self.alive:
            self.result = "unfinished", {0}
        elif self.alive <= self.team(min(self.alive)):
            self.result = "elimination", self.team(min(self.alive))

    def lose(self, name, owner, troops):
        self.owner[name], self.troops[name] = owner, troops
        self.held_all_turn.discard(name)

    def check_losers(self, losers, heir):
        """Those who just lost a territory may be out. Tells whether `heir` took any cards."""
        out = {loser for loser in losers - {0}
               if not self.owned(loser) or not self.rules.meets_requirements(self.owned(loser))}
        cards = [card for loser in out for card in self.hands[loser]]
        for loser in out:
            self.seen["losing condition" if self.owned(loser) else "elimination"] += 1
            self.hands[loser] = []
            for name in self.owned(loser):
                self.lose(name, 0, self.troops[name])
        self.alive -= out
        if heir in self.alive:
            self.hands[heir] += cards
        self.settle()
        return heir in self.alive and bool(cards)

    def finish_trading(self):
        require(len(self.hands[self.player]) < 5, "five cards force a trade")

    def finish_deploying(self):
        self.finish_trading()
        require(self.reserve == 0, "everything is deployed first")

    def find_leaders(self):
        def rank(seat):
            held = [name for member in self.team(seat) for name in self.owned(member)]
            in_teams = self.sides < len(self.seats)
            return sum(self.troops[name] for name in held), 0 if in_teams else len(held)

        joined = sorted(self.alive, key=lambda seat: (seat - self.first_to_join) % len(self.seats))
        return self.team(max(joined, key=rank))

    def pass_to_next(self):
        later = [seat for seat in self.alive if seat > self.player]
        if not later and self.round == self.round_limit:
            self.result = "round_limit", self.find_leaders()
        elif not later and self.round == GIVEN_UP_AFTER and not self.round_limit:
            self.result = "unfinished", {0}
        else:
            self.player, self.round = min(later or self.alive), self.round + (not later)

    def revert_killers(self):
        killers = self.owned(self.player) & self.killers
        for name in killers:
            self.lose(name, 0, self.rules.territories[name].neutral)
        if killers:
            self.seen["killer"] += 1
            self.check_losers({self.player}, None)

    def pass_turn(self):
        """Goes on to the next player who gets to move, or else to the result."""
        while self.result is None:
            self.pass_to_next()
            if self.result is None:
                self.revert_killers()
            if self.result is None and self.player in self.alive:
                if self.rules.has_objective(self.owned(self.player)):
                    self.result = "objective", self.team(self.player)
                return

    def draw(self, player, hand):
        drawn = list((Counter(hand) - Counter(self.hands[player])).elements())
        require(len(drawn) == 1, "a conquest earns one card")
        (name, colour), = drawn
        free = self.rules.territories.keys() - {name for cards in self.hands.values()
                                                for name, _ in cards}
        require(colour in FLAT_RATE and name in (free or self.rules.territories),
                "a card has a colour, and a territory that is in no hand")
        self.hands[player] += drawn

    def on_turn(self, event):
        hands = {seat: [tuple(card) for card in hand]
                 for seat, hand in enumerate(event["hands"], 1)}
        if self.player in self.alive:
            self.finish_deploying()
            if self.has_earned_card and self.spoils != "none":
                self.draw(self.player, hands[self.player])
        self.pass_turn()
        require(self.result is None, "no turn follows the result")
        require((event["player"], event["round"]) == (self.player, self.round), "turns go in order")
        require(all(Counter(hands[seat]) == Counter(self.hands[seat]) for seat in self.seats),
                "hands follow from the moves")

        owned = self.owned(self.player)
        for name in owned:
            self.troops[name] = max(1, self.troops[name] + self.rules.territories[name].autodeploy)
        require(event["board"] == {name: [owner, self.troops[name]]
                                   for name, owner in self.owner.items()},
                "the board follows from the moves")
        self.reserve = self.rules.income(owned)
        require(event["income"] == self.reserve, f"the income is {self.reserve}")
        self.phase, self.has_earned_card, self.held_all_turn = "trade", False, owned

    def price(self, colours):
        if self.spoils == "escalating":
            return escalating_value(self.trades)
        if self.spoils == "flat":
            return FLAT_RATE[colours[0]] if len(set(colours)) == 1 else MIXED_RATE
        return 0

    def on_trade(self, event):
        require(self.phase == "trade", "trades come first, or after an elimination brings five")
        cards = list(zip(event["cards"], event["colours"]))
        require(Counter(cards) <= Counter(self.hands[self.player]), "traded cards are in the hand")
        require(len(cards) == 3 and len(set(event["colours"])) != 2, "three cards make a set")
        require(event["troops"] == self.price(event["colours"]), "a set has its value")
        for card in cards:
            self.hands[self.player].remove(card)
        self.reserve += event["troops"]
        self.trades += 1
        self.seen[f"{self.spoils} trade"] += 1

        names = event["cards"]
        if self.spoils in ("nuclear", "zombie"):
            losers = {self.owner[name] for name in names}
            for name in names:
                self.lose(name, 0, 1 if self.spoils == "nuclear" else self.troops[name])
            self.check_losers(losers, self.player)
        else:
            for name in names:
                self.troops[name] += 2 if self.owner[name] == self.player else 0

    def on_deploy(self, event):
        require(self.phase in ("trade", "deploy"), "deployment comes before assaults")
        self.finish_trading()
        require(self.owner[event["to"]] in self.team(self.player), "troops go to one's own side")
        require(1 <= event["troops"] <= self.reserve, "no more is deployed than is due")
        self.seen["help for a teammate"] += self.owner[event["to"]] != self.player
        self.troops[event["to"]] += event["troops"]
        self.reserve -= event["troops"]
        self.phase = "deploy"

    def check_attack(self, kind, source, target):
        require(self.phase != "reinforce", "assaults come before reinforcement")
        self.finish_deploying()
        require(self.owner[source] == self.player != self.owner[target],
                "one attacks others, from one's own territory")
        require(self.troops[source] >= 2, "an attack needs two troops")
        require(target in self.rules.targets(source, kind, self.owned(self.player)),
                "an attack follows an open link")
        require(not self.trench or source in self.held_all_turn or source in self.killers,
                "a trench attack needs old ground")
        self.seen["conditional border"] += bool(self.rules.territories[source].links[kind][target])

    def on_assault(self, event):
        source, target = event["from"], event["to"]
        attack, defence = event["attack"], event["defence"]
        self.check_attack(event["event"], source, target)
        require(len(attack) == min(3, self.troops[source] - 1)
                and len(defence) == min(2, self.troops[target])
                and set(attack + defence) <= {1, 2, 3, 4, 5, 6}, "each side rolls all its dice")
        for ours, theirs in zip(sorted(attack, reverse=True), sorted(defence, reverse=True)):
            self.troops[target if ours > theirs else source] -= 1
        self.phase = "assault"
        if self.troops[target] == 0:
            self.take(source, target, event["event"] == "assault")

    on_bombard = on_assault

    def take(self, source, target, moves_in):
        loser = self.owner[target]
        self.lose(target, self.player if moves_in else 0, 1)
        self.troops[source] -= moves_in
        self.conquest = (source, target) if moves_in else None
        self.has_earned_card = True
        if self.check_losers({loser}, self.player) and len(self.hands[self.player]) >= 5:
            self.seen["trade in mid-turn"] += self.result is None
            self.phase = "trade"

    def move(self, source, target, troops):
        require(1 <= troops < self.troops[source], "one troop stays behind")
        self.troops[source] -= troops
        self.troops[target] += troops

    def on_advance(self, event):
        require(self.conquest is not None, "an advance follows a conquest")
        self.move(*self.conquest, event["troops"])
        self.conquest = None

    def reach(self, source):
        """Where troops can go: along one's own territories, and one step beyond."""
        owned = self.owned(self.player)
        if self.reinforcement == "parachute":
            return self.rules.territories.keys()
        reached, waiting = set(), [source]
        while waiting:
            new = set(self.rules.targets(waiting.pop(), "assault", owned)) - reached
            reached |= new
            waiting += new & owned if self.reinforcement != "adjacent" else []
        return reached

    def on_reinforce(self, event):
        source, target = event["from"], event["to"]
        self.finish_deploying()
        require(self.reinforcement != "none"
                and (self.phase != "reinforce" or self.reinforcement == "unlimited"),
                "no more reinforcements than the setting allows")
        require(self.owner[source] == self.player and self.owner[target] in self.team(self.player)
                and source != target, "reinforcements go from one's own to one's own side")
        require(target in self.reach(source), "reinforcements have a way")
        self.move(source, target, event["troops"])
        self.seen["help for a teammate"] += self.owner[target] != self.player
        self.seen[f"{self.reinforcement} reinforcement"] += 1
        self.phase = "reinforce"

    def on_end(self, event):
        if self.result is None and self.player in self.alive:
            self.finish_deploying()
        self.pass_turn()
        require(self.result is not None, "a game goes on until it is decided")
        ending, winners = self.result
        require(event["ending"] == ending and event["winner"] in winners,
                f"the result is {ending}, for one of {sorted(winners)}")
        self.seen[f"end by {ending}"] += 1

    def judge(self, event):
        kind = event["event"]
        require(hasattr(self, f"on_{kind}"), "the event is a known one")
        if kind not in ("turn", "end"):
            require(self.result is None and self.player in self.alive, "the mover is in the game")
        if kind != "advance":
            self.conquest = None
        getattr(self, f"on_{kind}")(event)


def judge(rules, events):
    """Raises a Foul at the first wrong event. Else counts the events and the rules they used."""
    seen, game = Counter(), None
    for line, event in enumerate(events, 1):
        try:
            require((game is None) == (event["event"] == "game"), "games follow one another")
            if game is None:
                game = Game(rules, event, seen)
            else:
                game.judge(event)
        except Foul as foul:
            raise Foul(f"line {line} breaks the rule that {foul}: {event}") from None
        seen[event["event"]] += 1
        game = None if event["event"] == "end" else game
    require(game is None, "the last game ends")
    return +seen


def read_log(path):
    with open(path, encoding="utf-8") as log:
        yield from map(json.loads, log)


if __name__ == "__main__":
    print(dict(judge(MapRules(sys.argv[1]), read_log(sys.argv[2]))))
