"""`design`, through the command line and against geometry that is worked out apart from it."""

import csv
import io
import math
from functools import cache

import borewise
import ezdxf
import numpy as np
import pytest
from borewise.engine.design import designer
from borewise.views.documents.design import design_bytes
from borewise.views.json.design import design_json
from jobs import sampled
from sites import site

ROAD = """
name: "Road %%c <b>"
answers:
  pipe_material: steel
  pipe_diameter: 12.75 in
  steel_yield: X52
  features: [{name: Route 9, kind: highway, from: 300 ft, to: 420 ft, min_cover: 22 ft}]
  soil_layers: [{top: 0 ft, bottom: 80 ft, soil: stiff clay}]
  entry_from: -100 ft
  entry_to: 150 ft
  exit_from: 560 ft
  exit_to: 900 ft
"""
DRAWN = """
  entry_chainage: 0 ft
  entry_angle: 9
  exit_angle: 8
  bend_radius: 1410 ft
  max_depth: 21 ft
  bore_length: 760 ft
"""


@cache
def example():
    return borewise.design(borewise.load(borewise.example("river-and-levee")))


def quickly(answers):
    return designer.design(borewise.load(answers), alternatives=False)


def walk(answers):
    """Steps along the path by its own angles and radii, 2 cm at a time, until it is out of the ground."""
    surface = [[row[key] for row in answers["ground_surface"]] for key in ("chainage", "depth")]
    down, up, step = math.radians(answers["entry_angle"]), math.radians(answers["exit_angle"]), 0.02
    x, z, slope, points = answers["entry_chainage"], np.interp(answers["entry_chainage"], *surface), down, []
    while slope > 0:
        turning = answers["max_depth"] - z <= answers["entry_radius"] * (1 - math.cos(slope)) or slope < down
        slope -= turning * step / answers["entry_radius"]
        points.append((x := x + step * math.cos(slope), z := z + step * math.sin(slope)))
    left, start = answers["bore_length"] - step * len(points), np.array([x, z])

    def rest(level):
        along = np.arange(step, left, step)
        slopes = -np.clip((along - level) / answers["exit_radius"], 0, up)
        return start + step * np.column_stack([np.cos(slopes), np.sin(slopes)]).cumsum(axis=0)

    low, high = 0, left
    for _ in range(25):
        end = rest(level := (low + high) / 2)[-1]
        low, high = (level, high) if end[1] < np.interp(end[0], *surface) else (low, level)
    x, z = np.vstack([points, rest(level)]).T
    return x, z, np.interp(x, *surface)


@pytest.mark.parametrize("seed", sampled([200, 201, 203, 205, 207, 212], lambda seed: seed < 205))
def test_a_design_keeps_its_limits_by_separate_geometry(seed):
    answers = site(seed)
    best = quickly(answers).best
    x, z, ground = walk(answers | best.sets)
    diameter = answers["pipe_diameter"] / 1000
    hole = min(1.5 * diameter, diameter + 0.3048) / 2
    assert answers["entry_from"] <= best.sets["entry_chainage"] <= answers["entry_to"]
    assert answers["exit_from"] - 0.2 <= x[-1] <= answers["exit_to"] + 0.2
    for feature in best.after.features:
        cover = (z - ground)[(x >= feature.start) & (x <= feature.end)].min() - hole
        assert cover == pytest.approx(feature.cover, abs=0.05)
        assert cover > feature.wanted_cover + 0.15
        assert feature.passes
    for service in answers.get("known_utilities", ()):
        at = np.interp(service["chainage"], x, ground) + service["depth_below_ground"]
        assert np.hypot(x - service["chainage"], z - at).min() - hole - 0.15 > 1.15
    assert best.sets["bend_radius"] >= 1.1 * diameter * (1200 if answers["pipe_material"] == "steel" else 40) - 1e-6
    stations = best.drawing.stations
    assert stations["depth"] == pytest.approx(np.interp(stations["chainage"], x, z), abs=0.05)
    assert best.after.expected_loss == pytest.approx(best.trial.loss)
    assert not best.after.holds("broken")


def test_the_best_lies_between_the_cheapest_and_the_safer():
    found = design_json(example())
    cheapest, safer = found["alternatives"]
    assert (found["feasible"], found["after"]["feasibility"], found["after"]["failed_checks"]) == (True, "feasible", [])
    assert cheapest["cost"] < found["cost"] < safer["cost"]
    assert cheapest["expected_loss"] > found["expected_loss"] > safer["expected_loss"]
    assert found["total"] < min(cheapest["total"], safer["total"])
    assert "The exit is as near as the workspace allows." in found["governs"]


def test_a_metre_more_costs_a_little_and_neither_way_pays():
    outcome = example()
    deeper, best = outcome.nudges[0], outcome.best
    assert deeper.by == 1 and 0 < deeper.cost < 0.002 * best.trial.cost
    # Nothing within a metre is better by more than the search's own coarseness.
    assert all(nudge.fails or nudge.cost + nudge.loss > -1e-4 * best.trial.total for nudge in outcome.nudges)


def test_the_project_that_it_writes_assesses_to_the_same_figures(cli, write):
    write(ROAD)
    found = cli("design", "job.yaml", "-o", "designed.yaml", "--json").json
    untracked = {"actions": [], "once_accepted": None, "overdue": []}
    assert cli("assess", "designed.yaml", "--json").json == found["after"] | untracked
    assert found["after"]["features"][0]["cover"] >= 22 * 0.3048 + 0.2
    assert "not even --force" in cli("design", "job.yaml", "-o", "designed.yaml", "--force").refusal


def test_the_drillers_table_has_a_row_for_each_rod_from_the_rig(tmp_path):
    best = quickly(site(203) | {"rig_side": "exit", "rod_length": 6}).best
    rows = list(csv.DictReader(io.StringIO(design_bytes(best, tmp_path / "rods.csv").decode("utf-8-sig"))))
    drilled, chainage, pitch = (
        np.array([float(row[key]) for row in rows]) for key in ("Measured depth (m)", "Chainage (m)", "Pitch (percent)")
    )
    assert np.diff(drilled)[:-1] == pytest.approx(6)
    assert (drilled[-1], chainage[-1]) == pytest.approx(
        (best.sets["bore_length"], best.sets["entry_chainage"]), abs=0.01
    )
    assert pitch[0] == pytest.approx(-100 * math.tan(math.radians(best.sets["exit_angle"])), abs=0.06)


def test_the_drawing_holds_the_profile_at_its_own_levels_and_the_plan(tmp_path):
    (path := tmp_path / "bore.dxf").write_bytes(design_bytes(best := example().best, path))
    document = ezdxf.readfile(path)
    assert not document.audit().has_errors
    space = document.modelspace()
    [profile], [plan] = (space.query(f'LWPOLYLINE[layer=="{name}-BORE"]') for name in ("PROFILE", "PLAN"))
    assert min(y for _, y in profile.vertices()) == pytest.approx(12 - best.sets["max_depth"], abs=0.01)
    assert np.ptp([y for _, y in plan.vertices()]) == pytest.approx(0)
    assert {"Levee", "River", "B-1", "B-2"} <= {text.dxf.text for text in space.query("TEXT")}


def test_what_the_project_gives_stays():
    fixed = {"entry_angle": 9.3, "wall_thickness": 12.0, "mud_yield_point": 8.0, "max_depth": 13.0}
    best = quickly(site(203) | fixed).best
    assert best.sets.keys().isdisjoint({*fixed, "rig_side"})
    assert fixed.items() <= best.case.project.answers.items()


def test_where_nothing_passes_it_names_the_limit_and_a_least_change_that_does(cli, write):
    write(ROAD.replace("entry_from: -100 ft", "entry_from: 230 ft").replace("entry_to: 150 ft", "entry_to: 260 ft"))
    found = cli("design", "job.yaml", "--json").json
    assert (found["feasible"], found["sets"], found["stations"]) == (False, {}, [])
    assert "No design keeps the cover under Route 9" in found["governs"][0]
    [change] = found["alternatives"][0]["changes"]
    feet = float(change.removeprefix("move the entry back ").removesuffix(" ft"))

    def passes(back):
        job = ROAD.replace("entry_from: -100 ft", f"entry_from: {230 - back} ft").replace("150 ft", "260 ft")
        return designer.design(borewise.load(write(job)), alternatives=False).feasible

    assert passes(feet) and not passes(0.85 * feet)


def test_a_plan_for_a_failing_path_offers_what_design_gives(cli, write):
    write(ROAD + DRAWN)
    offer, freed = (
        cli("plan", "job.yaml", "--json").json["redesign"],
        cli("design", "job.yaml", "--free", "all", "--json").json,
    )
    assert offer["feasible"] and offer.items() <= freed.items()
    assert borewise.plan(example().best.case).redesign is None


def test_given_answers_that_stand_in_the_way_are_named(cli, write):
    result = cli("design", write(ROAD + DRAWN), "-o", "rods.csv")
    assert (result.code, result.err) == (1, "rods.csv: Nothing passes, so it is not written.\n")
    assert " ft deeper" in " ".join(result.out.split())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("  pipe_material: steel\n", "", "The material of the pipe is not known"),
        ("kind: highway", "kind: river", "Give ground_surface"),
        ("  exit_from: 560 ft\n  exit_to: 900 ft\n", "", "Nothing says where the exit may lie"),
        ("exit_to: 900 ft", "exit_to: 500 ft", "Change exit_from or exit_to"),
        ("material: steel", "material: pvc", "Give allowable_pull"),
    ],
)
def test_a_site_that_lacks_something_says_what(cli, write, old, new, cause):
    assert cause in cli("design", write(ROAD.replace(old, new))).refusal


def test_only_a_choice_can_be_set_free_and_only_in_a_pack_that_designs(cli, write):
    assert "Did you mean max_depth" in cli("design", write(ROAD), "--free", "max_dept").refusal
    assert "nothing to design" in cli("design", borewise.example("rock-headrace")).refusal


def shore(**more):
    levels = {-50: 8, 60: 7, 100: 0, 250: -5, 450: -9}
    return {
        "pipe_material": "polyethylene",
        "pipe_diameter": "315 mm",
        "water_elevation": "0 m",
        "ground_surface": [{"station": f"{at} m", "elevation": f"{level} m"} for at, level in levels.items()],
        "features": [{"kind": "sea", "from": "100 m", "to": "300 m"}],
        "soil_layers": [{"top": "0 m", "bottom": "45 m", "soil": "dense sand"}],
        "exit_from": "380 m",
        "exit_to": "420 m",
    } | more


def test_the_rig_stays_on_land_and_its_tools_are_stated():
    found = quickly(shore())
    assert design_json(found)["sets"].keys() >= {"pilot_diameter", "rod_diameter", "pump_rate"}
    assert design_json(found)["sets"]["rig_side"] == "entry"
    assert any("far end above the water" in text for text in found.conditions)
    assert "the rig above the water" in quickly(shore(rig_side="exit")).governs[0]
