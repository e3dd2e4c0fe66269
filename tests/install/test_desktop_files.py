"""What the desktop reads of an installed Marchland."""
import configparser
import re
import shutil
import subprocess
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from support.paths import CASES, DATA, ROOT
from support.tools import run

ID = "org.marchland.Marchland"
DESKTOP_FILE = f"share/applications/{ID}.desktop"
METAINFO = f"share/metainfo/{ID}.metainfo.xml"


@pytest.fixture
def entry(prefix):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(prefix / DESKTOP_FILE, encoding="utf-8")
    return parser["Desktop Entry"]


@pytest.fixture
def type_of(prefix, tmp_path):
    """A function that gives the type that a file manager finds for a file."""
    share = tmp_path / "share"
    shutil.copytree(prefix / "share/mime", share / "mime")
    folders = {"XDG_DATA_HOME": str(share), "XDG_DATA_DIRS": "/usr/share"}
    run("update-mime-database", share / "mime", **folders)
    return lambda path: run("gio", "info", "--attributes=standard::content-type", path,
                            GIO_USE_VFS="local", **folders).split()[-1]


def test_the_desktop_file_is_valid_and_names_what_is_installed(prefix, entry):
    assert run("desktop-file-validate", prefix / DESKTOP_FILE) == ""
    assert (prefix / "bin" / entry["Exec"].split()[0]).is_file()
    for icon in ("scalable/apps/{}.svg", "symbolic/apps/{}-symbolic.svg"):
        path = prefix / "share/icons/hicolor" / icon.format(entry["Icon"])
        assert ElementTree.parse(path).getroot().tag == "{http://www.w3.org/2000/svg}svg"


def test_the_metainfo_is_valid_and_current(prefix):
    report = subprocess.run(["appstreamcli", "validate", "--no-net", "--no-color",
                             prefix / METAINFO], capture_output=True, text=True)
    faults = re.findall(r"^[EW]: \S+ (\S+)", report.stdout, flags=re.MULTILINE)
    # The project has no web site to name.
    assert report.returncode == 0 or faults == ["url-homepage-missing"], report.stdout

    component = ElementTree.parse(prefix / METAINFO).getroot()
    assert component.findtext("launchable") == f"{ID}.desktop"
    assert component.find("releases/release").get("version") \
        == run(prefix / "bin/marchland", "--version").split()[1]


def test_kde_offers_the_editor_for_xml_without_making_it_the_default(prefix, entry):
    menu = configparser.ConfigParser(interpolation=None)
    menu.read(prefix / f"share/kio/servicemenus/{ID}.dolphin.desktop", encoding="utf-8")
    assert menu["Desktop Entry"]["MimeType"] == "application/xml;"
    assert menu["Desktop Action open"]["Exec"] == entry["Exec"]
    assert "application/xml" not in entry["MimeType"].split(";")


def test_a_published_metainfo_has_what_flathub_wants():
    text = (ROOT / f"data/{ID}.metainfo.xml.in").read_text(encoding="utf-8")
    component = ElementTree.fromstring(text.replace("@SOURCE_URL@", str(ROOT)))
    assert {Path(image.text).is_file() for image in component.iter("image")} == {True}
    assert component.find("releases/release").get("type", "stable") == "stable"


def test_the_schema_compiles_strictly(prefix, tmp_path):
    run("glib-compile-schemas", "--strict", "--targetdir", tmp_path,
        prefix / "share/glib-2.0/schemas")
    assert run("gsettings", "--schemadir", tmp_path, "get", ID, "show-names",
               GSETTINGS_BACKEND="memory") == "true\n"


def test_each_format_has_a_type_that_the_editor_opens(prefix, entry, type_of, tmp_path):
    board = tmp_path / "board.xml"
    run(prefix / "bin/marchland-cli", "generate", "hex", "oasis", "--to", "battleland",
        "--seed", "1", "-o", board)
    types = {
        ROOT / "data/samples/Saltmarch.xml": "application/x-conquer-club-map+xml",
        CASES / "every-rule.xml": "application/x-conquer-club-map+xml",
        CASES / "hand-typed.xml": "application/x-conquer-club-map+xml",
        DATA / "jdip/skerry/variants.xml": "application/x-jdip-variant+xml",
        DATA / "jdip/skerry/skerry_adjacency.xml": "application/x-jdip-variant+xml",
        DATA / "risk/conquest.map": "text/x-conquest-map",
        DATA / "risk/domination.map": "text/x-domination-map",
        board: "application/x-colossus-battleland+xml",
    }
    assert {path: type_of(path) for path in types} == types
    assert set(entry["MimeType"].rstrip(";").split(";")) == set(types.values())


def test_other_files_with_the_same_endings_keep_their_types(type_of, tmp_path):
    for name, text, expected in [
        ("build.xml", '<?xml version="1.0"?>\n<project/>', "application/xml"),
        ("bare.xml", "<notes/>", "application/xml"),
        ("preferences.xml", '<map><string name="a">b</string></map>', "application/xml"),
        ("tiles.xml", '<?xml version="1.0"?>\n<map width="4"><layer/></map>', "application/xml"),
        ("linker.map", "Memory Configuration\n", "text/plain"),
        ("settings.map", "[Map]\nzoom=3\n", "text/plain"),
    ]:
        (tmp_path / name).write_text(text)
        assert type_of(tmp_path / name) == expected, name

    with zipfile.ZipFile(tmp_path / "photos.zip", "w") as archive:
        archive.writestr("list.txt", "none")
    assert type_of(tmp_path / "photos.zip") == "application/zip"
