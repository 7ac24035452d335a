import borewise
import pytest

JOB = """\
answers:
  pipe_diameter: 300 mm
  entry_chainage: 10 m
  bore_length: 400 m
  max_depth: 15 m
  entry_angle: 10 deg
  exit_angle: 10 deg
  bend_radius: 600 m
  ground_surface: [{station: -50 m, elevation: 10 m}, {station: 500 m, elevation: 10 m}]
"""


def workspace_hold(job):
    return next(hold for hold in borewise.assess(borewise.load(job)).hold_points if hold.id == "hold_outside_workspace")


@pytest.mark.parametrize(
    ("edge", "said"),
    [
        ("entry_from: 12 m", "The entry is 2 m short of its workspace, which starts at chainage 12 m. Move"),
        ("entry_to: 9.9 m", "The entry is 0.1 m beyond its workspace, which ends at chainage 9.9 m. Move"),
        ("exit_from: 450 m", "m short of its workspace, which starts at chainage 450 m. Move"),
        ("exit_to: 300 m", "m beyond its workspace, which ends at chainage 300 m. Move"),
    ],
)
def test_an_end_outside_the_workspace_is_named_with_the_overrun(write, edge, said):
    hold = workspace_hold(write(f"{JOB}  {edge}"))
    assert hold.state == "broken"
    assert hold.remedy.startswith(f"The {edge.split('_')[0]} is ")
    assert said in hold.remedy


def test_an_explanation_gives_the_same_overrun_as_the_remedy(cli, write):
    text = cli("why", write(f"{JOB}  entry_to: 9.9 m"), "hold_outside_workspace").text
    assert "Room left in the workspace: -0.1 m" in text
    assert "The entry is 0.1 m beyond" in text


def test_an_end_within_rounding_of_the_edge_is_inside(write):
    assert workspace_hold(write(f"{JOB}  entry_to: 9.96 m")).state == "cleared"
