"""The source is layered as docs/architecture.md says."""
import graphlib
import re
import subprocess

from support.paths import BUILD, ROOT

SOURCE = ROOT / "src"
LAYERS = ["base", "model", "imaging", "checks", "io", "render", "games", "generate", "cli", "app"]
# The files of one class, split by concern.
SPLIT_CLASSES = r"(ml-window|ml-canvas)(-[a-z]+)?\.c$"


def list_includes():
    for path in SOURCE.rglob("*.[ch]"):
        for header in re.findall(r'#include "(?!data/)(.+/.+)"', path.read_text(encoding="utf-8")):
            yield path.relative_to(SOURCE).as_posix(), header


def assert_no_circle(edges):
    order = graphlib.TopologicalSorter()
    for user, used in edges:
        if user != used:
            order.add(user, used)
    assert list(order.static_order())


def test_a_folder_includes_only_those_below_it():
    assert [(path, header) for path, header in list_includes()
            if LAYERS.index(header.split("/")[0]) > LAYERS.index(path.split("/")[0])] == []
    assert_no_circle((path.rpartition("/")[0], header.rpartition("/")[0])
                     for path, header in list_includes())


def test_files_do_not_call_each_other_in_a_circle():
    # Meson names an object after its source, and leaves those of deleted ones behind.
    objects = [found for path in SOURCE.rglob("*.c")
               for top in [SOURCE / path.relative_to(SOURCE).parts[0]]
               for folder, base in [("lib*.a.p", SOURCE), (f"{top.name}/*.p", top)]
               for found in (BUILD / "src").glob(
                   f"{folder}/{path.relative_to(base).as_posix().replace('/', '_')}.o")]
    listing = subprocess.run(["nm", "--print-file-name", "--portability", *objects], check=True,
                             capture_output=True, text=True).stdout
    symbols = [(re.sub(SPLIT_CLASSES, r"\1", file), name, kind)
               for file, name, kind in re.findall(r"^(.+)\.o: (ml_\w+) ([TU])", listing, re.M)]
    homes = {name: file for file, name, kind in symbols if kind == "T"}
    assert_no_circle((file, homes[name]) for file, name, _ in symbols if name in homes)
