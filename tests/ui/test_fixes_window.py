"""Fix Obvious and its list, fixes that need choosing, bases, and transforms."""
from support import maps
from support.plugins import SKERRY, pack_skerry, read_members
from support.small_maps import TRANSFORMS, group, ring, tags, write_bases, write_map

TREES = ring("Ash", "Box", "Elm", "Fir")


def panel_finder(editor):
    panel = editor.find("Problems").get_parent().get_parent()
    return lambda text: editor.find(text, within=panel, partial=True)


def open_problems(editor):
    """Waits for the finding that comes last, so that no row moves under the pointer."""
    find = panel_finder(editor)
    editor.key("ctrl+m")
    find("someone can start with no territory")
    return find


def test_fix_obvious_lists_its_fixes_and_leaves_a_near_name(launch, tmp_path):
    path = write_map(tmp_path / "Map.xml", ring("Iran", "Ash", "Box"),
                     group("Gulf", ["Iraq", "ash", "Box", "Box"]))
    editor = launch(path)
    find = panel_finder(editor)
    editor.click(find("Fix Obvious"))
    find("Did you mean “Ash”? → Use “Ash”")
    find("twice. Remove the repeat. → Remove Repeat")
    assert maps.names_in(editor.save(path).find("continent"), "components") == [
        "Iraq", "Ash", "Box"]
    editor.click(find("Fixes Made"))
    find("Use “Iran”")


def test_fix_all_leaves_near_names(launch, tmp_path):
    path = write_map(tmp_path / "Map.xml", ring("Iran", "Ash", "Box"),
                     group("Gulf", ["Iraq", "ash"]))
    editor = launch(path)
    find = open_problems(editor)
    editor.click(find("Fix All"))
    assert maps.names_in(editor.save(path).find("continent"), "components") == ["Iraq", "Ash"]


def test_correct_a_tag_and_give_spare_positions_neutrals(launch, tmp_path):
    positions = "".join(f"<position>{tags('territory', [name])}</position>" for name in TREES)
    path = write_map(tmp_path / "Map.xml", TREES, f'<positions max="1">{positions}</positions>',
                     group("Wood", ["Elm"]), extras={"Ash": "<nuetral>4</nuetral>"})
    editor = launch(path)
    find = open_problems(editor)
    editor.click(find("Use <neutral>"))
    find("3 of their territories")
    editor.click(find("Add Underlying Neutrals"))
    assert [neutral.text for neutral in editor.save(path).iter("neutral")] == ["4", "3", "3", "3"]


def test_base_takes_one_acceptance(launch, tmp_path):
    path = write_bases(tmp_path / "Map.xml")
    editor = launch(path)
    find = open_problems(editor)
    find("3 warnings")
    row = find("Nothing borders “Base 1”").get_parent()
    editor.click(editor.find("Accept", within=row))
    find("2 warnings")
    editor.save(path)
    assert path.with_suffix(".marchland").read_text().count("territory:Base 1") == 7


def test_transforms_follow_a_rename_and_are_named_by_delete_and_drop(launch, tmp_path):
    path = write_map(tmp_path / "Map.xml", TREES, TRANSFORMS, group("Wood", ["Box", "Elm"]))
    editor = launch(path)
    editor.click(editor.canvas()(34, 38))
    editor.key("F2", "ctrl+a")
    editor.type("Oak\n")
    assert editor.save(path).findtext(".//id") == "Oak"

    editor.key("Delete")
    editor.toasts("; 1 mention stays in the transforms")
    panel_finder(editor)("The transforms still mention “Oak”")
    assert editor.save(path).findtext(".//id") == "Oak"
    editor.key("ctrl+z", "ctrl+z")
    assert editor.save(path).findtext(".//id") == "Ash"

    editor.key("alt+2")
    editor.find("Deal Again")
    editor.find("leaves out the map’s transforms", within=editor.lookup("MlDropPage"), partial=True)


def test_a_fix_that_fails_says_why_and_changes_nothing(launch, tmp_path):
    members = read_members(SKERRY) | {"art.jpg": b"\xff\xd8\xff\xe0" + bytes(40)}
    members["skerry.svg"] = members["skerry.svg"].replace(
        b"</svg>", b'<image width="9" height="9" xlink:href="art.jpg"/></svg>')
    editor = launch(pack_skerry(tmp_path, members))
    editor.key("ctrl+m")
    editor.click(panel_finder(editor)("Convert to PNG"))
    editor.toasts("cannot be converted")
    assert not editor.is_enabled("undo")
