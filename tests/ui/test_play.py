"""The Play page: turns by pointer and by keys, cards, bots, going back, fog, and edits."""
import pytest

# In a row. Red's only rival is beyond the neutrals, and Ash bombards Cedar.
NAMES = ["Ash", "Beech", "Cedar", "Damson", "Elm", "Fir"]
CENTRES = {name: (100 + 120 * index, 300) for index, name in enumerate(NAMES)}


def write_territory(index, name):
    borders = "".join(f"<border>{other}</border>" for other in NAMES[max(0, index - 1):index + 2]
                      if other != name)
    rest = {"Ash": "<bombardments><bombardment>Cedar</bombardment></bombardments>",
            "Cedar": "<neutral>1</neutral>", "Damson": "<neutral>90</neutral>"}.get(name, "")
    x, y = CENTRES[name][0] - 4, CENTRES[name][1] + 22
    return (f"<territory><name>{name}</name><borders>{borders}</borders>"
            f"{rest if name == 'Ash' else ''}<coordinates><smallx>{x // 2}</smallx>"
            f"<smally>{y // 2}</smally><largex>{x}</largex><largey>{y}</largey></coordinates>"
            f"{'' if name == 'Ash' else rest}</territory>\n")


@pytest.fixture
def row(tmp_path):
    path = tmp_path / "Row.xml"
    path.write_text("<map>\n<minreinforcement>20</minreinforcement>\n"
                    + "".join(write_territory(*each) for each in enumerate(NAMES)) + "</map>\n")
    return path


class Game:
    """Starts from a What If holding, and then looks only within the Play page."""

    def __init__(self, editor):
        self.editor = editor
        at = self.canvas = editor.canvas()
        editor.key("alt+2")
        editor.click("What If", "page tab")
        editor.drag(at(*CENTRES["Ash"]), at(*CENTRES["Beech"]))
        self.choose("Player", 1)
        editor.drag(at(*CENTRES["Elm"]), at(*CENTRES["Fir"]))
        editor.key("p")
        editor.find("Red: Deploy 20 Troops")
        self.page = editor.lookup("MlPlayPage")

    def at(self, name, below=0):
        return self.canvas(CENTRES[name][0], CENTRES[name][1] + below)

    def choose(self, name, steps):
        self.editor.click(name, "combo box")
        self.editor.key(*["Down" if steps > 0 else "Up"] * abs(steps), "Return")

    def shows(self, text):
        return self.editor.find(text, within=self.page, partial=True)

    def lacks(self, text):
        return not self.editor.lookup(text, within=self.page, partial=True)

    def set_up(self, change=lambda: None):
        self.editor.click(self.editor.find("New Game", "page tab", within=self.page))
        change()
        self.editor.click(self.editor.find("Seed", "text", within=self.page))
        self.editor.key("ctrl+a", "1", "Return")
        self.editor.click(self.shows("Start the Game"))


def test_turns_by_pointer_and_by_keys_leave_the_map_alone(launch, row):
    editor = launch(row)
    editor.click(editor.canvas()(*CENTRES["Fir"]))
    editor.key("Down")
    saved = editor.save(row).find("territory[6]/coordinates/largey").text
    game = Game(editor)
    game.set_up()

    editor.click(game.at("Cedar", below=30))
    editor.click(game.at("Ash"), hold="shift")
    editor.click(game.at("Beech", below=60))
    game.shows("Beech (22) → Cedar (1)\nTo the end: >99% to win")
    editor.click(game.at("Cedar"))
    game.shows("Red conquers Cedar from Beech.")
    game.shows("Dice: ")
    editor.click(game.at("Cedar"))
    editor.drag(game.at("Ash", below=-40), game.at("Beech", below=40))
    game.shows("Red reinforces Beech with 3 troops from Ash.")
    game.shows("Round 2: Red receives 20 troops")
    game.shows(" card: ")

    editor.key("ctrl+z")
    game.shows("Red: Reinforce")
    editor.key("ctrl+y")
    game.shows("Round 2: Red")
    editor.key("alt+Home", "ctrl+z", "Delete", "ctrl+g", "ctrl+d")

    editor.key("Left", "h", "Return", "Right", "Page_Down", "Return", "Return")
    game.shows("Red deploys 9 troops on Beech.")
    editor.key("Escape", "Left", "Return", "period", "Return")
    game.shows("Red bombards Cedar from Ash, and leaves it neutral.")
    editor.key("Escape", "Right", "Return", "Return", "Down", "Return", "w", "w", "w")
    game.shows("Red advances ")
    editor.key("r", "Return", "Return")
    game.shows("Green to Move")
    game.shows("Cards of Red")
    assert game.lacks("Green deploys")
    editor.key("alt+Right")
    game.shows("Green deploys")
    editor.key("alt+Left")
    editor.wait(lambda: game.lacks("Green deploys"))

    editor.key("alt+Home")
    for number in range(1, 4):
        game.shows(f"Round {number}: Red")
        editor.click(game.at("Ash"))
        editor.key("b", "e", "alt+End")
    game.shows("Trade for 4 Troops")
    editor.click(game.shows(" card: "))
    game.shows("Pick a Set")
    editor.key("t")
    editor.click(game.shows(" card: "))
    editor.click(game.shows("Trade for 4 Troops"))
    game.shows("Red: Deploy 24 Troops")
    assert game.lacks(" card: ")

    assert not editor.title().startswith("•")
    editor.key("alt+1", "ctrl+z")
    assert editor.save(row).find("territory[6]/coordinates/largey").text == str(int(saved) - 1)


def test_people_share_a_screen_in_fog_and_restart_after_an_edit(launch, row):
    editor = launch(row)
    game = Game(editor)

    def add_person_and_fog():
        game.choose("Seat of Green", -1)
        editor.click(editor.find("Fog", "check box", within=game.page))
    game.set_up(add_person_and_fog)
    game.shows("Hand the screen to Red.")
    game.shows("Red: territories ?, troops ?")
    editor.key("Return", "Return", "e")
    game.shows("Hand the screen to Green.")
    editor.key("Return")
    game.shows("Green: territories 2, troops 6, income 20, cards 0")
    game.shows("Red: territories ?, troops ?, income ?, cards 0")
    assert game.lacks("Beech") and game.lacks("Red receives")

    row.write_text(row.read_text().replace("Elm", "Yew"))
    game.shows("The map has been edited")
    editor.click(editor.find("Undo", within=editor.toasts("Reloaded").get_parent()))
    editor.wait(lambda: game.lacks("The map has been edited"))
    game.shows("Green: Deploy")

    editor.key("alt+1")
    editor.click(editor.canvas()(*CENTRES["Fir"]))
    editor.key("Delete", "alt+5")
    editor.click(game.shows("Restart With the Same Seed"))
    editor.key("Return", "Return", "e", "Return")
    game.shows("Green: territories 1, troops 3")
    assert game.lacks("The map has been edited")
    editor.key("Menu")
    editor.press("Return to Your Game")
    game.shows("Green: territories 2, troops 6")


def test_bots_play_a_faulty_map_to_the_end(launch, row):
    row.write_text(row.read_text().replace("<border>Elm", "<border>Elk", 1))
    editor = launch(row)
    editor.key("alt+5")
    editor.shows("1 part of the map is left out of the game")
    editor.click("New Game", "page tab")
    editor.click("Seat of Red", "combo box")
    editor.key("Down", "Return")
    editor.fill("Seed", "1")
    editor.click("Start the Game")
    editor.key("alt+End")
    editor.shows("Game Over")
    editor.shows(" wins")
    editor.key("alt+Home")
    editor.shows("Red to Move")


def test_long_names_leave_the_window_its_size(launch, row):
    text = row.read_text().replace("<border>Elm", "<border>Elk", 1)
    for name in NAMES:
        text = text.replace(name, " &lt;&amp;&gt; ".join([name] * 100))
    row.write_text(text)
    editor = launch(row)
    size = editor.screenshot().size
    editor.key("alt+5")
    editor.shows("Red: Deploy")
    editor.click("New Game", "page tab")
    assert editor.screenshot().size == size
