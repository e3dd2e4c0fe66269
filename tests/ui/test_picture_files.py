"""Picture files as they come, in the window."""
import zipfile

from PIL import Image

from support.drawn_map import SIZE, write_map
from support.pictures import encode, noise, save_turned


def test_a_cut_off_picture_is_reported_and_the_last_good_one_stays(launch, tmp_path):
    picture = tmp_path / "Wood.L.png"
    Image.new("RGB", SIZE, "red").save(picture)
    editor = launch(write_map(tmp_path / "Wood.xml"))
    x, y = editor.canvas(SIZE)(5, 5)

    def colour():
        return editor.grab((x, y), (x + 1, y + 1)).getpixel((0, 0))[:3]

    editor.wait(lambda: colour() == (255, 0, 0), "the picture")
    picture.write_bytes(encode(noise(SIZE), "PNG")[:200000])
    editor.toasts("cut off or damaged")
    editor.wait(lambda: colour() == (255, 0, 0), "the last good picture")
    editor.key("ctrl+m")
    editor.shows("“Wood.L.png” cannot be used")

    Image.new("RGB", SIZE, "blue").save(picture)
    editor.wait(lambda: colour() == (0, 0, 255), "the new picture")
    editor.wait(lambda: not editor.lookup("“Wood.L.png” cannot be used", partial=True))


def test_a_new_map_takes_both_drafts_turned_and_their_name(launch, tmp_path):
    large = save_turned(tmp_path / "ValeLarge4.0.jpg", (200, 480))
    save_turned(tmp_path / "ValeSmall4.0.jpg", (150, 360))
    editor = launch()
    editor.key("ctrl+n")
    editor.wait(lambda: editor.title() == "New Map")
    editor.click("Large Picture", "label")
    editor.choose_file("Choose the Large Picture", large)
    editor.press("Create")
    editor.wait(lambda: editor.title() == "Vale")
    editor.shows("480 × 200")
    editor.shows("360 × 150")


def test_a_new_jdip_variant_gets_a_turned_picture_upright(launch, tmp_path):
    picture = save_turned(tmp_path / "Vale.jpg", (200, 480))
    editor = launch()
    editor.activate("new-jdip")
    editor.choose_file("Choose the Map Picture", picture)
    editor.find("Powers")

    path = tmp_path / "ValeVariant.zip"
    editor.key("ctrl+s")
    editor.choose_file("Save the Map", path)
    editor.wait(path.exists, "the plugin")
    with zipfile.ZipFile(path) as plugin:
        [artwork] = [name for name in plugin.namelist() if "_artwork" in name]
        assert Image.open(plugin.open(artwork)).size == (480, 200)
