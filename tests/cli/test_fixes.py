"""What check --fix may do unasked, and the checks of tags, locks, starts and bases."""
import pytest

from support.cli import cli, cli_json
from support.small_maps import group, ring, tags, write_bases, write_map

TREES = ring("Ash", "Box", "Elm", "Fir")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Map.xml"


def findings(*arguments, status=0):
    return [(problem["code"], problem["line"])
            for problem in cli_json("check", *arguments, status=status)["problems"]]


@pytest.mark.parametrize("placed, members", [("Iran", ["Iraq", "Ash"]),
                                             ("Pier A", ["Pier A", "Pier B"]),
                                             ("Pier A", ["Pier A", "pier a"])])
def test_near_name_is_only_offered(path, placed, members):
    before = write_map(path, ring(placed, "Ash", "Box"), group("Coast", members)).read_bytes()
    result = cli_json("check", path, "--fix", path, status=1)
    assert (result["fixed"], result["fixes"], path.read_bytes()) == (0, [], before)
    assert f"Did you mean “{placed}”?" in result["problems"][0]["message"]


@pytest.mark.parametrize("typed", ["Big Ash\u00a0", "Big\u00a0Ash", "\u200bBig Ash", "Big  Ash"])
def test_stray_space_leaves_the_name(path, typed):
    clean = write_map(path, ring("Big Ash", "Box", "Elm")).read_text()
    path.write_text(clean.replace("<name>Big Ash", "<name>" + typed))
    assert findings(path, "--fix", path) == []
    assert path.read_text() == clean


def test_every_fix_is_listed(path, tmp_path):
    write_map(path, TREES, group("Wood", ["ash", "Box", "Box"]),
              "<minreinforcement>2</minreinforcement>")
    out = tmp_path / "out.xml"
    result = cli_json("check", path, "--fix", out)
    assert [(fix["code"], fix["line"], fix["fix"]) for fix in result["fixes"]] == [
        ("unknown-name", 3, "Use “Ash”"), ("repeated-entry", 3, "Remove Repeat"),
        ("tag-order", 4, "Fixed by Saving")]
    assert result["fixed"] == 3
    assert cli("check", path, "--fix", out).stdout.splitlines() == [
        f"{path}:{fix['line']}: fixed: {fix['message']} → {fix['fix']} [{fix['code']}]"
        for fix in result["fixes"]] + ["Applied 3 fixes.", "No problems."]


def test_misspelt_tags_are_errors(path):
    write_map(path, TREES, extras={"Ash": "<nuetral>4</nuetral>", "Box": "<Bonus>1</Bonus>"})
    assert findings(path, status=1) == [("misspelt-tag", 4), ("misspelt-tag", 5)]
    assert "Correct it to <neutral>." in cli("check", path, status=1).stderr


def test_tier_outside_its_list_is_read_as_meant_and_kept_until_fixed(path, tmp_path):
    write_map(path, TREES,
              group("Wood", ["Ash", "Box", "Elm"], bonus='<bonus required="2">4</bonus>'))
    out = tmp_path / "out.xml"
    assert findings(path) == [("nonstandard-form", 3)]
    cli("convert", path, out)
    assert out.read_bytes() == path.read_bytes()
    assert findings(path, "--fix", out) == []
    assert "<bonuses>" in out.read_text()
    for file in path, out:
        assert cli_json("income", file, "--hold", "Ash", "--hold", "Elm")["total"] == 7


def gate(condition, target="Vault"):
    return f'<border condition="{condition}">{target}</border>'


@pytest.mark.parametrize("from_ash, from_box, is_locked", [
    ([gate("Vault")], [], True),
    ([gate("Both")], [gate("Vault")], True),
    ([gate("Outer")], [], True),
    ([gate("Elm"), gate("Vault")], [], True),
    ([gate("Elm")], [], False),
    ([gate("Either")], [], False),
    ([gate("Vault")], ["Vault"], False),
])
def test_way_in_that_needs_the_territory(path, from_ash, from_box, is_locked):
    write_map(path, {**TREES, "Ash": TREES["Ash"] + from_ash, "Box": TREES["Box"] + from_box,
                     "Vault": ["Ash"]},
              group("Both", ["Elm", "Vault"]),
              group("Either", ["Elm", "Vault"], after="<required>1</required>"),
              group("Outer", ["<continent>Both</continent>", "Fir"]))
    assert (("unreachable", 10) in findings(path)) == is_locked


@pytest.mark.parametrize("from_ash, from_vault, neutrals, start, locked", [
    ([gate("Crypt"), gate("Vault", "Crypt")], [], "Vault Crypt", "Elm", "Vault Crypt"),
    ([gate("Crypt"), gate("Vault", "Crypt")], [], "Vault", "Elm", ""),
    ([gate("Crypt"), gate("Vault", "Crypt")], [], "Vault Crypt", "Crypt", ""),
    ([gate("Crypt"), gate("Fir", "Crypt")], [], "Vault Crypt Fir", "Elm", ""),
    ([gate("Both"), gate("Vault", "Crypt")], [], "Vault Crypt", "Elm", "Vault Crypt"),
    ([gate("Either"), gate("Vault", "Crypt")], [], "Vault Crypt", "Elm", ""),
    # The key lies behind its own door.
    ([gate("Crypt")], ["Crypt"], "Vault Crypt", "Elm", "Vault"),
    # A key with a warning of its own brings no second one.
    ([gate("Crypt")], [], "Vault Crypt", "Elm", "Crypt"),
    ([gate("Crypt"), gate("Crypt", "Crypt")], [], "Vault Crypt", "Elm", "Crypt"),
])
def test_territories_that_lock_each_other(path, from_ash, from_vault, neutrals, start, locked):
    borders = {**TREES, "Ash": TREES["Ash"] + from_ash, "Vault": ["Ash", *from_vault],
               "Crypt": ["Ash"]}
    write_map(path, borders,
              f"<positions><position>{tags('territory', [start])}</position></positions>",
              group("Both", ["Elm", "Crypt"]),
              group("Either", ["Elm", "Crypt"], after="<required>1</required>"),
              extras=dict.fromkeys(neutrals.split(), "<neutral>3</neutral>"))
    assert [list(borders)[line - 6] for code, line in findings(path)
            if code == "unreachable"] == locked.split()


@pytest.mark.parametrize("required, expected", [("", [("killer-in-goal", 3)]),
                                                ("<required>1</required>", [])])
def test_objective_that_needs_a_killer(path, required, expected):
    write_map(path, TREES, group("Crown", ["Ash", "Box"], "objective", after=required),
              group("Wood", ["Elm"]), extras={"Ash": '<neutral killer="yes">5</neutral>'})
    assert findings(path) == expected


@pytest.mark.parametrize("limit, neutral, expected", [(1, "", [("max-without-neutrals", 3)]),
                                                      (1, "<neutral>3</neutral>", []),
                                                      (2, "", [])])
def test_positions_left_over_by_the_limit(path, limit, neutral, expected):
    positions = "".join(f"<position>{tags('territory', [name])}</position>" for name in TREES)
    write_map(path, TREES, f'<positions max="{limit}">{positions}</positions>',
              group("Wood", ["Elm"]), extras=dict.fromkeys(TREES, neutral))
    assert findings(path) == expected


def test_base_is_one_line_of_text_and_each_finding_in_json(path):
    result = cli("check", write_bases(path))
    assert [line.split(": ")[0] for line in result.stderr.splitlines()] == [f"{path}:10",
                                                                            f"{path}:11"]
    assert result.stderr.endswith("[unreachable] [one-way-border]\n")
    assert result.stdout == "Errors: 0, warnings: 2, notes: 0\n"
    assert len(findings(path)) == 14


def test_borders_accepted_one_by_one_stay_accepted(path):
    rows = [f"accepted;territory:Base 1;territory:{name};one-way-border;"
            for name in ("Ash", "Box", "Elm", "Fir", "Oak", "Yew")]
    rows += ["accepted;territory:Base 1;;unreachable;",
             "accepted;territory:Base 2;territory:Ash;one-way-border;"]
    path.with_suffix(".marchland").write_text("[Marchland]\nversion=1\n[Notes]\n" + "".join(
        f"{number}={row}\n" for number, row in enumerate(rows, 1)))
    [line] = cli("check", write_bases(path)).stderr.splitlines()
    assert "“Base 2”, which has 5 one-way borders (Box, Elm, Fir, Oak, Yew)" in line
