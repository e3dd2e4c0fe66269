"""Packs and unpacks jDip plugins."""
import difflib
import zipfile

from support.paths import DATA

SKERRY = DATA / "jdip/skerry"


def read_members(path):
    if path.is_dir():
        return {file.relative_to(path).as_posix(): file.read_bytes()
                for file in path.rglob("*") if file.is_file()}
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write_zip(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def pack_skerry(folder, members=None):
    return write_zip(folder / "skerryVariants.zip", members or read_members(SKERRY))


def changed_lines(before, after):
    """The lines that went and came, each stripped and marked with - or +."""
    lines = difflib.ndiff(before.decode().splitlines(), after.decode().splitlines())
    return [line[0] + line[2:].strip() for line in lines if line[0] in "+-"]
