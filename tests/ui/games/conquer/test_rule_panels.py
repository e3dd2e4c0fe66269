"""Each rule of the format can be built without touching XML."""
from support.maps import find, grid_point, names_in


def add_by_search(editor, list_title, text):
    editor.click(f"Add to “{list_title}”")
    editor.find("Name to Find")
    editor.type(text + "\n")


def test_collection_with_a_mandatory_component_and_an_override(launch, every_rule):
    editor = launch(every_rule)
    at = editor.canvas()
    editor.drag(at(50, 130), at(270, 190))
    editor.key("ctrl+g")
    editor.type("Groves\n")
    editor.click("Collection")
    editor.fill("Held for Tier 1", "2")
    editor.shows("Hold any 2 of 3")
    editor.fill("Increment of Tier 1", "1")
    editor.click("Shortcuts", "label")
    assert [editor.field_text(name) for name in (
        "Give this many", "For every this many held", "Cap the total at")] == ["1", "2", ""]
    editor.click("Shortcuts", "label")
    editor.click("Add Tier")
    editor.fill("Total of Tier 2", "5")
    editor.shows("up to +5")
    editor.click("Role of Fir")
    editor.find("Blocker")
    editor.key("Down", "Return")
    editor.shows("Hold Fir and any 1 of 2 others")
    add_by_search(editor, "Overrides", "orch")
    editor.shows("Hold Fir and any 1 of 2 others for +1, up to +5. It replaces the pay of Orchards")

    groves = find(editor.save(every_rule), "continent", "Groves")
    assert [child.tag for child in groves] == ["name", "bonuses", "components", "required",
                                               "overrides"]
    assert [(tier.get("required"), tier.text) for tier in groves.find("bonuses")] == [
        ("2", "1"), ("3", "4")]
    assert [(member.text, member.get("type")) for member in groves.find("components")] == [
        ("Fir", "mandatory"), ("Gärten", None), ("Hazel & Holly", None)]
    assert (groves.findtext("required"), names_in(groves, "overrides")) == ("2", ["Orchards"])


def test_position_objective_segment_and_conditional_border(launch, every_rule):
    editor = launch(every_rule)
    at = editor.canvas()
    editor.click("Starts", "page tab")
    editor.click("New Position")
    editor.click(at(*grid_point("Cedar")))
    editor.fill("Troops on Cedar", "7")
    editor.click("Give Them Underlying Neutrals")

    editor.click("Goals", "page tab")
    editor.click("New Objective")
    editor.type("Middle\n")
    editor.click(at(*grid_point("Rowan")))
    add_by_search(editor, "Components", "north")

    editor.click("Income", "page tab")
    editor.fill("Divisor of Segment 2", "2")
    editor.shows("Territories held: 20. Troops a turn: 10.")

    editor.click("Select")
    editor.click(at(120, 80))
    editor.click("Pick “Conditions” on the Map")
    editor.click(at(*grid_point("Elm")))
    editor.click(at(*grid_point("Pine")))
    editor.click("Any Of")

    root = editor.save(every_rule)
    cedar = root.find("positions")[-1][0]
    assert (cedar.text, cedar.get("start")) == ("Cedar", "7")
    assert find(root, "territory", "Cedar").findtext("neutral") == "3"
    assert names_in(find(root, "objective", "Middle"), "components") == ["Rowan", "North"]
    assert root.find("reinforcements")[1].findtext("divisor") == "2"
    border = find(root, "territory", "Alder").find("borders/border[.='Birch']")
    helper = find(root, "continent", border.get("condition"))
    assert (helper.findtext("bonus"), helper.findtext("required")) == ("0", "1")
    assert names_in(helper, "components") == ["Elm", "Pine"]


def test_many_territories_at_once(launch, every_rule):
    editor = launch(every_rule)
    at = editor.canvas()
    editor.drag(at(130, 50), at(270, 110))
    editor.fill("Starts neutral with", "9")
    add_by_search(editor, "All Bombard", "pine")
    editor.click("Rename by Pattern", "label")
    editor.fill("Name Pattern", "Port # *")

    root = editor.save(every_rule)
    for name in ("Port 1 Birch", "Port 2 Cedar"):
        territory = find(root, "territory", name)
        assert (territory.findtext("neutral"), names_in(territory, "bombardments")) == (
            "9", ["Pine"])
