defaults: {source: judgement, grade: judgement}

parameters:
- id: least_test_holes
  value: 2
  label: one test hole on each side of the crossing
  source: utility_magazine
  grade: published
- id: least_hole_density
  value: 4
  unit: 1/km
  blur: 1.8
  label: one test hole to every 250 m
  source: utility_magazine
  grade: calculated
- {id: full_campaign, value: 13, label: the test holes of a full campaign}

quantities:
- id: test_hole_density
  label: Test holes per length of bore
  unit: 1/km
  formula: ratio
  inputs: {numerator: test_holes, denominator: bore_length}
  grade: calculated

- id: ground_given
  label: Descriptions of the ground given
  formula: check-made
  inputs: {result: wall_weakness}
  grade: calculated

facts:
- {id: borings_widely_spaced, kind: gap, says: "The borings are many but still more than {250 m} apart"}
- {id: ground_poorly_known, kind: gap, says: The ground along the path is poorly known}
- {id: ground_change_missed, kind: exposure, says: A change of ground could lie unseen on the path,
   otherwise: Any sharp change of ground has been investigated}
- {id: ground_needs_borings, kind: gap, says: The ground has to be known before the rest can be chosen}
- id: advise_borings_first
  kind: advice
  says: >-
    Drill borings for this crossing before fixing the profile or the price. Put them {5 to 10 m} off line, take them
    {3 to 5 m} below the path, and grout them up afterwards.

rules:
- id: crossing_not_bracketed
  when: {test_holes: {below: least_test_holes}}
  then: ground_poorly_known
  because: The guidance asks for a boring on each side of even a short crossing.
  source: utility_magazine
  grade: published
  examples:
    fires: {test_holes: 1}
    silent: {test_holes: 2}

- id: borings_too_far_apart
  when: {all: [{test_hole_density: {below: least_hole_density}}, {test_holes: {below: full_campaign}}]}
  then: ground_poorly_known
  because: >-
    Borings should stand no more than about {250 m} apart. A buried channel or a rock ridge fits easily in a wider
    gap.
  source: utility_magazine
  grade: judgement
  examples:
    fires: {test_hole_density: 2, test_holes: 3}
    silent: {test_hole_density: 6, test_holes: 3}

- id: campaign_spread_thin
  when: {all: [{test_hole_density: {below: least_hole_density}}, {test_holes: {at_least: full_campaign}}]}
  then: borings_widely_spaced
  because: >-
    On a bore of several kilometres a full campaign shows the run of the layers, but a local feature can still lie
    between two holes.
  examples:
    fires: {test_hole_density: 3, test_holes: 13}
    silent: {test_hole_density: 6, test_holes: 13}

- id: borings_stop_short
  when: {not: borings_reach_depth}
  then: ground_poorly_known
  because: The guidance takes borings {3 to 5 m} below the path.
  source: utility_magazine
  grade: published
  examples:
    fires: {borings_reach_depth: no}
    silent: {borings_reach_depth: yes}

- id: borings_made_for_other_work
  when: archive_borings_only
  then: ground_poorly_known
  because: >-
    Borings made for another job are seldom on the line, and seldom record the grading and stones that a driller
    needs.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {archive_borings_only: yes}
    silent: {archive_borings_only: no}

- id: variable_ground_unread
  when: {all: [ground_changes_sharply, {any: [ground_poorly_known, {not: geotechnician_engaged}]}]}
  then: ground_change_missed
  because: Where layers come and go, a straight line drawn between logs puts the contact in the wrong place.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {ground_changes_sharply: yes, ground_poorly_known: no, geotechnician_engaged: no}
    silent: {ground_changes_sharply: yes, ground_poorly_known: no, geotechnician_engaged: yes}

- id: too_large_to_drill_blind
  when: {all: [{rig_duty: {at_least: midi_duty}}, {any: [ground_poorly_known, {ground_given: {at_most: nothing}}]}]}
  then: ground_needs_borings
  because: >-
    The depth, the mud, the tools and the price all follow from the ground, so no procedure makes up for not knowing it.
  examples:
    fires: {rig_duty: 300, ground_poorly_known: yes}
    silent: {rig_duty: 5}

- id: trouble_likely_in_unknown_ground
  when:
    all:
    - ground_poorly_known
    - {any: [{unexpected_obstacle.chance: {above: likely}}, {borehole_collapse.chance: {above: likely}}]}
  then: advise_borings_first
  because: >-
    Tooling, mud and depth are all chosen from the logs. Until there are good ones, every other measure is a guess.
  source: utility_magazine
  grade: judgement
  examples:
    fires: {ground_poorly_known: yes, unexpected_obstacle.chance: 0.5, borehole_collapse.chance: 0.1}
    silent: {ground_poorly_known: no, unexpected_obstacle.chance: 0.5, borehole_collapse.chance: 0.1}
