#!/usr/bin/python3
"""Fits the weights that judge borders, and reports how well they do on maps left out of the fit.

It draws maps with draw_art.py, has marchland-cli measure those and the corpus, and fits a neural
network with one hidden layer to the maps' own borders. CACHE keeps the art and the measurements:
pass --measure when the finder has changed. Needs `build-aux/install-packages artwork`.
"""
import argparse
import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy import optimize, special

from art_world import Grid
from draw_art import draw

ROOT = Path(__file__).resolve().parents[2]
CLI = Path(os.environ.get("MARCHLAND_BUILD", ROOT / "_build")) / "src/cli/marchland-cli"
WEIGHTS = ROOT / "src/imaging/regions/ml-border-weights.h"
# The first has no pictures; in the others, territories are no areas of the picture.
LEFT_OUT = {"text-only", "tube", "caribbean"}
FITTED_SEEDS = range(1, 41)
# Never fitted to, and not looked at while the finder was designed.
UNSEEN_SEEDS = range(101, 121)
SURE = 0.9
# By whether the picture is a network.
N_UNITS = {False: 5, True: 2}
DECAY = 2.0
# Each is fitted to the maps in another mix, and their log-odds are averaged.
N_NETWORKS = 4
# A map with more pairs than this counts for no more.
MAX_PAIRS = 250
# Drawn maps are alike and many.
DRAWN_WEIGHT = 0.4
# A fit is too sure of itself on a map that it has not seen. This scales its log-odds.
CAUTION = 0.85

Model = dict[bool, Grid]  # a row for each unit: its weights, bias and output weight


@dataclass
class Map:
    group: str
    name: str  # the same with and without hints, so that the two are left out together
    is_network: bool
    least_certainty: float  # of a suggestion
    n_borders: int
    features: Grid  # a row for each pair that the finder considered
    ceilings: Grid
    truth: Grid


def run_cli(*arguments: object) -> Any:
    return json.loads(subprocess.run([CLI, *map(str, arguments), "--json"], check=True,
                                     capture_output=True).stdout)


def load(group: str, path: Path, hints: list[str], options: argparse.Namespace) -> Map:
    name = f"{path.parent.name}-{path.stem}"
    cached = options.cache / f"{name}{'-hinted' * bool(hints)}.features"
    if options.measure or not cached.exists():
        cached.write_text(json.dumps({**run_cli("detect", "borders", path, "--features", *hints),
                                      **run_cli("info", path)}))
    found = json.loads(cached.read_text())
    names = {territory["name"] for territory in found["territories"]}
    borders = {frozenset((territory["name"], other)) for territory in found["territories"]
               for other in territory["borders"] if other in names - {territory["name"]}}
    return Map(group, name, found["is_network"], found["least_certainty"], len(borders),
               np.array([row[3:] for row in found["features"]], np.float32),
               np.array([row[2] for row in found["features"]]),
               np.array([frozenset(row[:2]) in borders for row in found["features"]], bool))


def load_corpus(options: argparse.Namespace) -> list[Map]:
    return [load(folder, path, [], options) for folder in ("conquest", "domination", "conquer-club")
            for pattern in ("*/*.map", "*.xml")
            for path in sorted((options.corpus / folder).glob(pattern))
            if path.parent.name not in LEFT_OUT]


def load_art(group: str, seeds: range, options: argparse.Namespace) -> list[Map]:
    maps = []
    for seed in seeds:
        path = options.cache / f"art{seed}.xml"
        if not path.exists():
            draw(seed, options.cache)
        maps.append(load(group, path, [], options))
        if group == "unseen" or seed % 2:
            hints = [f"--{kind}={','.join(map(str, place))}"
                     for kind, place in json.loads(path.with_suffix(".json").read_text())["hints"]]
            maps.append(load(f"{group}, with hints", path, hints, options))
    return maps


def fit_units(features: Grid, truth: Grid, weights: Grid, n_units: int) -> Grid:
    """Minimises the cross-entropy plus a penalty on large weights."""
    mean, scale = features.mean(0), features.std(0) + 0.15
    inputs = np.c_[(features - mean) / scale, np.ones(len(features), np.float32)]

    def measure_loss(flat: Grid) -> tuple[float, Grid]:
        units = flat.reshape(n_units, -1).astype(np.float32)
        hidden = np.tanh(inputs @ units[:, :-1].T)
        odds = hidden @ units[:, -1]
        error = weights * (special.expit(odds) - truth)
        slope = np.c_[((1 - hidden ** 2) * error[:, None]).T @ inputs * units[:, -1:],
                      error @ hidden]
        decay = np.r_[np.full(len(mean), 4 * DECAY), 0.1, DECAY / 2]
        return ((weights * (np.logaddexp(0, odds) - truth * odds)).sum(dtype=float)
                + (decay * units ** 2).sum() / 2, (slope + decay * units).ravel())

    start = np.random.default_rng(0).normal(0, 0.2, n_units * (len(mean) + 2))
    units = optimize.minimize(measure_loss, start, jac=True, method="L-BFGS-B",
                              options={"maxiter": 120}).x.reshape(n_units, -1)
    units[:, :-2] /= scale
    units[:, -2] -= units[:, :-2] @ mean
    return units


def fit(maps: list[Map], is_network: bool) -> Grid:
    chosen = [one for one in maps if one.is_network == is_network and len(one.truth)]
    sizes = np.array([len(one.truth) for one in chosen])
    shares = np.minimum(MAX_PAIRS / sizes, 1) * [DRAWN_WEIGHT if one.group.startswith("drawn")
                                                 else 1 for one in chosen]
    features = np.vstack([one.features for one in chosen])
    truth = np.hstack([one.truth for one in chosen])
    mixes = np.random.default_rng(0).gamma(2, 0.5, (N_NETWORKS, len(chosen))) * shares
    units = np.vstack([fit_units(features, truth, np.repeat(mix, sizes).astype(np.float32),
                                 N_UNITS[is_network]) for mix in mixes])
    units[:, -1] *= (1 if is_network else CAUTION) / N_NETWORKS
    return units


def predict(units: Grid, one: Map) -> Grid:
    features = one.features.reshape(-1, units.shape[1] - 2)
    odds = np.tanh(features @ units[:, :-2].T + units[:, -2]) @ units[:, -1]
    return np.minimum(special.expit(odds), one.ceilings)


def predict_left_out(maps: list[Map], n_folds: int) -> list[tuple[Map, Grid]]:
    results = []
    for is_network in (False, True):
        chosen = [one for one in maps if one.is_network == is_network]
        names = list(dict.fromkeys(one.name for one in chosen))
        count = len(names) if is_network else min(n_folds, len(names))
        for left_out in (names[fold::count] for fold in range(count)):
            units = fit([one for one in chosen if one.name not in left_out], is_network)
            results += [(one, predict(units, one)) for one in chosen if one.name in left_out]
    return results


def print_figures(label: str, results: list[tuple[Map, Grid]]) -> None:
    truth = np.hstack([one.truth for one, _ in results])
    chances = np.hstack([chances for _, chances in results])
    n_borders = sum(one.n_borders for one, _ in results)
    is_suggested = np.hstack([chances >= one.least_certainty for one, chances in results])
    print(f"{label:32}{len(results):5}" + "".join(
        f"{truth[chosen].sum() / max(total, 1):11.3f}" for chosen in (is_suggested, chances >= SURE)
        for total in (chosen.sum(), n_borders)))


def report(results: list[tuple[Map, Grid]], lists_each: bool) -> None:
    print(f"{'':32} maps  precision     recall sure:right  of all")
    for group in sorted({one.group for one, _ in results}):
        members = [result for result in results if result[0].group == group]
        print_figures(group, members)
        for member in members if lists_each else []:
            print_figures("  " + member[0].name[:29], [member])
    real = [result for result in results if not result[0].group.startswith(("drawn", "unseen"))]
    print_figures("the whole corpus", real)
    truth = np.hstack([one.truth for one, _ in real])
    chances = np.hstack([chances for _, chances in real])
    for low, high in ((0.2, 0.6), (0.6, 0.75), (0.75, SURE), (SURE, 0.97), (0.97, 1)):
        within = truth[(chances >= low) & (chances <= high)]
        print(f"certainty {low:.2f} to {high:.2f}: {within.mean():.3f} right of {len(within)}")


def write_weights(model: Model) -> None:
    text = "/* Written by build-aux/training/fit_borders.py, for ml-border-model.c. */\n"
    for is_network, units in model.items():
        text += f"\nstatic const Unit {'network' if is_network else 'region'}_units[] = {{\n"
        for *weights, bias, output in units:
            numbers = ", ".join(f"{weight:.4f}" for weight in weights)
            text += f"{{ {{ {numbers} }}, {bias:.4f}, {output:.4f} }},\n"
        text += "};\n"
    WEIGHTS.write_text(text)
    subprocess.run([ROOT / "build-aux/format", WEIGHTS], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--measure", action="store_true", help="measure every map again")
    parser.add_argument("--folds", type=int, default=10, help="how many sets to leave out in turn")
    parser.add_argument("--unseen", action="store_true", help="also score further drawn maps")
    parser.add_argument("--each", action="store_true", help="list the figures of each map")
    parser.add_argument("--write", action="store_true", help="replace the weights in src/")
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)

    maps = load_corpus(options) + load_art("drawn", FITTED_SEEDS, options)
    model = {is_network: fit(maps, is_network) for is_network in (False, True)}
    unseen = load_art("unseen", UNSEEN_SEEDS, options) if options.unseen else []
    report(predict_left_out(maps, options.folds)
           + [(one, predict(model[one.is_network], one)) for one in unseen], options.each)
    if options.write:
        write_weights(model)


if __name__ == "__main__":
    main()
