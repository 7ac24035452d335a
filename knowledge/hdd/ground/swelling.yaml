defaults: {source: judgement, grade: judgement}

parameters:
- id: sticky_plasticity
  value: 12
  blur: 1.2
  label: the plasticity index at which soil turns sticky
- id: swelling_plasticity
  value: 20
  blur: 1.2
  label: the plasticity index at which clay swells markedly
- id: fat_clay_plasticity
  value: 35
  blur: 1.2
  label: the plasticity index of a fat clay
- id: clay_governed_fines
  value: 35
  unit: percent
  blur: 1.2
  label: the fines content at which clay governs the soil
- id: squeezing_clay_depth
  value: 20
  unit: m
  blur: 1.5
  label: the depth at which softened clay creeps into the hole

facts:
- {id: sticky_ground, kind: hazard, says: Clay on the path will stick to the tools}
- {id: swelling_clay, kind: hazard, says: The path crosses clay that swells when wetted}
- {id: hole_closes_in, kind: hazard, says: The hole will close in soon after each pass}
- {id: clay_uninhibited, kind: exposure, says: Nothing in the mud keeps water out of the clay,
   otherwise: The mud is inhibited against any sticky clay}
- {id: clay_soaks_for_days, kind: exposure, says: The clay has days in which to take up water}
- {id: tight_spots_wiped, kind: safeguard, says: Tight spots are wiped out before pullback}
- id: advise_inhibit_clay
  kind: advice
  says: >-
    Soak clay from the borings in the proposed mud overnight, and dose an inhibitor until the lumps stay firm. Ream
    with an open cutter and plenty of flow.
  orders: {pumps: run}
- id: advise_gauge_before_pullback
  kind: advice
  says: >-
    Ream with extra overcut, gauge the hole with a barrel reamer, and start pullback in the same shift. Have the
    pipe in one string so that the pull need not stop.

rules:
- id: clay_balls_on_tools
  when: {any: [{ground: clay}, {plasticity_index: {at_least: sticky_plasticity}}]}
  then: sticky_ground
  because: Plastic cuttings roll into lumps that ball the reamer and build rings in the annulus.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {ground: mixed, plasticity_index: 16}
    silent: {ground: mixed, plasticity_index: 4}

- id: plastic_clay_swells
  when: {all: [{plasticity_index: {at_least: swelling_plasticity}}, {fines_content: {at_least: clay_governed_fines}}]}
  then: swelling_clay
  because: >-
    Plastic clay draws water out of the mud and grows into the hole, unless there is enough sand in it to take up
    the swell.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {plasticity_index: 28, fines_content: 70}
    silent: {plasticity_index: 28, fines_content: 15}

- id: fat_clay_closes_hole
  when: {all: [swelling_clay, {plasticity_index: {at_least: fat_clay_plasticity}}]}
  then: hole_closes_in
  because: Fat clay can swell by more than the overcut, so the hole is under gauge when the pipe arrives.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {swelling_clay: yes, plasticity_index: 45}
    silent: {swelling_clay: yes, plasticity_index: 25}

- id: deep_clay_creeps_in
  when: {all: [swelling_clay, {max_depth: {above: squeezing_clay_depth}}]}
  then: hole_closes_in
  because: Deep clay is unloaded by the hole and softened by the mud, and the weight above pushes it inward.
  examples:
    fires: {swelling_clay: yes, max_depth: 30}
    silent: {swelling_clay: yes, max_depth: 5}

- id: soft_clay_squeezes
  when: {all: [soft_organic_ground, sticky_ground]}
  then: hole_closes_in
  because: Very soft clay is pushed aside rather than cut, and flows back behind the reamer.
  examples:
    fires: {soft_organic_ground: yes, sticky_ground: yes}
    silent: {soft_organic_ground: no, sticky_ground: yes}

- id: clay_in_plain_mud
  when: {all: [sticky_ground, {not: swelling_additives}]}
  then: clay_uninhibited
  because: Bentonite mud is nearly all fresh water. Without an inhibitor, the wall and the cuttings both soak it up.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {sticky_ground: yes, swelling_additives: no}
    silent: {sticky_ground: yes, swelling_additives: yes}

- id: clay_left_to_soak
  when: {all: [sticky_ground, hole_stands_open_long]}
  then: clay_soaks_for_days
  because: >-
    Swelling takes time. A hole drilled and filled in a day outruns it, and one that is reamed for a week does not.
  examples:
    fires: {sticky_ground: yes, hole_stands_open_long: yes}
    silent: {sticky_ground: yes, hole_stands_open_long: no}

- id: wiper_trip_restores_gauge
  when: {all: [sticky_ground, clay_wiper_trips]}
  then: tight_spots_wiped
  because: A last pass shaves off what has swollen and pushes out the clay rings before the pipe can meet them.
  examples:
    fires: {sticky_ground: yes, clay_wiper_trips: yes}
    silent: {sticky_ground: yes, clay_wiper_trips: no}

- id: closing_hole_needs_more_passes
  when: hole_closes_in
  then: {event: ground_swelling, cost: 1.3, delay: 1.4}
  because: >-
    Ground that keeps moving must be reamed again and again, and each pass loads the mud with clay that has to be
    dumped.
  examples:
    fires: {hole_closes_in: yes}
    silent: {hole_closes_in: no}

- id: swelling_possible_without_inhibitor
  when: {all: [clay_uninhibited, {ground_swelling.chance: {above: possible}}]}
  then: advise_inhibit_clay
  because: Clays differ too much to dose from a data sheet, and a jar test shows in a night what the hole will do.
  examples:
    fires: {clay_uninhibited: yes, ground_swelling.chance: 0.3}
    silent: {clay_uninhibited: yes, ground_swelling.chance: 0.05}

- id: swelling_likely_before_pullback
  when: {all: [swelling_clay, {ground_swelling.chance: {above: likely}}]}
  then: advise_gauge_before_pullback
  because: Every hour between the last pass and the end of the pull gives the clay time to grip the pipe.
  examples:
    fires: {swelling_clay: yes, ground_swelling.chance: 0.5}
    silent: {swelling_clay: yes, ground_swelling.chance: 0.1}
