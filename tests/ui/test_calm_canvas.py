"""What the canvas shows of the sample, and that it keeps still."""
import pytest
from PIL import ImageChops, ImageStat

from support.grid_map import centre, write_grid, write_picture

SIZE = (840, 640)
# Parts of the large picture: its title, and land round Skarn in Highfell.
TITLE, SKARN = ((30, 25), (260, 100)), ((378, 28), (420, 44))


def look(editor, at, part):
    return editor.grab(at(*part[0]), at(*part[1]))


def differ(one, other):
    return ImageChops.difference(one, other).getbbox() is not None


def brightness(image):
    return ImageStat.Stat(image.convert("L")).mean[0]


def count_pixels(image, colour):
    return list(image.getdata()).count(colour)


def test_the_map_keeps_still_and_stays_in_sight(launch):
    editor = launch("--sample")
    at = editor.canvas(SIZE)
    title, skarn = look(editor, at, TITLE), look(editor, at, SKARN)

    for keys in ("ctrl+m", "ctrl+m", "F9", "ctrl+F9", "ctrl+F9", "F9"):
        editor.key(keys)
        assert not differ(title, look(editor, at, TITLE)), keys

    editor.click("Continents", "page tab")
    editor.key("ctrl+f")
    editor.type("Highfell\n")
    assert brightness(look(editor, at, TITLE)) < brightness(title) * 0.6
    assert brightness(look(editor, at, SKARN)) > brightness(skarn) * 0.9

    editor.key("Delete")
    toast = editor.screen_box(editor.toasts("Deleted"))
    problems = editor.screen_box(editor.find("Problems", "push button"))
    assert toast[1] >= problems[1] + problems[3]
    assert not differ(title, look(editor, at, TITLE))

    editor.key("3")
    assert editor.screen_box(editor.find("Map: Large"))[2] > SIZE[0] * 0.7
    small = editor.canvas((630, 480), "Small")
    before = look(editor, small, TITLE)
    editor.key("plus")
    assert differ(before, look(editor, small, TITLE))
    editor.key("ctrl+9", "2")
    assert editor.state("sidebar") and editor.state("inspector")


def test_a_message_of_two_lines_covers_nothing(launch):
    editor = launch("--sample")
    at = editor.canvas(SIZE)
    title = look(editor, at, TITLE)
    editor.key("ctrl+f")
    editor.type("Millbeck\n")
    editor.key("F2")
    editor.type("The Mill on the Beck, Below the Downs and Over the Water\n")
    editor.key("Delete")
    toast = editor.screen_box(editor.toasts("Deleted"))
    problems = editor.screen_box(editor.find("Problems", "push button"))
    assert toast[3] > problems[3] and toast[1] >= problems[1] + problems[3]
    assert not differ(title, look(editor, at, TITLE))


def test_the_map_keeps_its_place_on_every_page(launch):
    def visit(*pages):
        """Watches the title of the picture, on which nothing is drawn."""
        first = editor.grab(*corner)
        for page in pages:
            editor.key(f"alt+{page}")
            assert not differ(first, editor.grab(*corner)), page

    editor = launch("--sample")
    left, top, _, _ = editor.screen_box(editor.find("Map: Large"))
    corner = (left + 4, top + 4), (left + 190, top + 140)
    visit(2, 4, 5, 6, 1)

    editor.key("ctrl+m")
    visit(2, 1)
    editor.key("ctrl+m", "alt+2", "1")
    visit(1, 4, 2)
    editor.shows("100%")
    editor.key("2")
    editor.click((left + 200, top + 60))
    editor.key("plus", "Left", "Up")
    visit(6, 1, 2)

    # A fit that was made without the panels has no room beside another page's.
    editor.key("alt+1", "F9", "ctrl+F9", "ctrl+9")
    large = editor.grab(*corner)
    editor.key("alt+2")
    assert differ(large, editor.grab(*corner))
    visit(1)


def test_panels_fold_away_and_leave_the_map_working(launch):
    editor = launch("--sample")
    at = editor.canvas(SIZE)
    left, top, width, height = editor.screen_box(editor.find("Map: Large"))
    editor.click("Skarn", "table cell")
    editor.key("F9", "Down")
    editor.wait(lambda: editor.title().startswith("•"), "the nudge")
    editor.key("Escape")
    editor.drag((left + width, top + 10), at(700, 100), at(300, 250))
    assert editor.is_enabled("delete")
    editor.key("Escape", "F9")
    assert editor.screen_box(editor.find("Map: Large"))[2] == width

    editor.key("alt+2", "3")
    left, top, paired_width, height = editor.screen_box(editor.find("Map: Large"))
    assert paired_width > SIZE[0] * 0.7
    drop = editor.grab((left, top), (left + paired_width, top + height))
    editor.key("d")
    assert differ(drop, editor.grab((left, top), (left + paired_width, top + height)))
    editor.key("2")
    assert editor.screen_box(editor.find("Map: Large"))[2] == width


def test_a_fit_from_another_page_has_room_in_edit(launch, every_rule):
    editor = launch(every_rule)
    left, top, width, _ = editor.screen_box(editor.find("Map: Large"))
    edge = (left, top + 2), (left + width, top + 12)
    editor.key("alt+2", "ctrl+9")
    fitted = editor.grab(*edge)
    editor.key("alt+1")
    assert not differ(fitted, editor.grab(*edge))


def test_the_list_keeps_still_when_a_territory_goes(launch):
    def top_of(name):
        return editor.screen_box(editor.find(name, "table cell"))[1]

    editor = launch("--sample")
    editor.key("ctrl+f")
    editor.type("Oxlease\n")
    tops = top_of("Millbeck"), top_of("Oxlease")
    editor.key("Delete")
    assert (top_of("Millbeck"), top_of("Eelmere")) == tops
    assert editor.find("Undo", "push button").get_description() == "Undo: Delete Oxlease"

    editor.click("Eelmere", "table cell")
    editor.key("ctrl+z")
    assert (top_of("Millbeck"), top_of("Oxlease")) == tops
    assert editor.field_text("Territory Name") == "Eelmere"
    editor.key("Up", "shift+Down", "Delete")
    editor.toasts("Deleted 2 items")
    # The second line of that message is taken from the list's height.
    assert (top_of("Millbeck"), top_of("Sedgeby")) == pytest.approx(tops, abs=1)

    editor.click("Bittern", "table cell")
    editor.click("Sort")
    editor.press("By Name")
    editor.click("Ashgrove", "table cell", hold="shift")
    editor.key("Delete")
    editor.toasts("Deleted 2 items")
    editor.click("Blacktarn", "table cell")
    editor.key("F2")
    editor.type("Zennor\n")
    editor.find("Zennor", "table cell")


def test_the_list_ends_with_its_last_territory(launch, tmp_path):
    def rows():
        return [row.name for row in editor.controls(["table cell"]) if row.name.startswith("Terr")]

    editor = launch(write_grid(tmp_path, 60))
    at = editor.canvas()
    editor.key("ctrl+f")
    editor.type("Territory 59\n")
    editor.key("Delete")
    editor.wait(lambda: rows()[-1] == "Territory 58", "its row to go")
    editor.click("Territory 50", "table cell")
    assert editor.field_text("Territory Name") == "Territory 50"

    editor.key("Home")
    editor.click(at(*centre(3, 60)))
    editor.key("Delete")
    editor.click("Territory 4", "table cell")
    editor.key("End")
    assert editor.field_text("Territory Name") == "Territory 58"
    editor.key("ctrl+z", "ctrl+z", "End")
    assert editor.field_text("Territory Name") == "Territory 59"


def test_edits_leave_no_traces_on_the_map(launch, tmp_path):
    path = write_grid(tmp_path, 50)
    write_picture(path)
    editor = launch(path)
    at = editor.canvas()
    whole = at(-40, -8), at(840, 800)

    # Over the picture's edge, across the corners of tiles, and many times in one tile.
    editor.click(at(*centre(6, 50)))
    editor.key("shift+Up", "Up", "Up", "Up", "plus", "ctrl+9", "Delete")
    for index in (0, 3, 35, 9, 10, 17, 18, 8, 16, 1, 2):
        editor.click(at(*centre(index, 50)))
        editor.key("Delete" if index % 3 == 0 else "shift+Left")
    editor.key("ctrl+z", "ctrl+z", "Escape")
    editor.click(at(800, 780))
    patched = editor.grab(*whole)
    editor.key("plus", "ctrl+9")
    # Clipping changes how cairo smooths an edge.
    assert ImageChops.difference(patched, editor.grab(*whole)).convert("L").getextrema()[1] < 48


def test_a_fitted_drop_is_bolder_than_the_site_draws_it(launch):
    editor = launch("--sample")
    editor.key("alt+2")
    left, top, width, height = editor.screen_box(editor.find("Map: Large"))

    def count_blue():
        return count_pixels(editor.grab((left, top), (left + width, top + height)), (0, 0, 255))

    fitted = editor.wait(count_blue, "the drop")
    editor.key("ctrl+0")
    assert 0 < count_blue() < fitted * 0.7

    # The Edit view takes up that zoom, so the picture reaches the edge of its canvas.
    editor.key("alt+1")
    left, top, width, height = editor.screen_box(editor.find("Map: Large"))
    margin = editor.grab((left + 20, top + 2), (left + width - 20, top + 6))
    assert len(set(margin.getdata())) > 10
