defaults: {source: judgement, grade: judgement}

facts:
- {id: ground_scores_pipe, kind: hazard, says: The ground will scrape and score the pipe}
- {id: pipe_skin_unprotected, kind: gap, says: The outside of the pipe has nothing to spare for wear,
   otherwise: The outside of the pipe has any allowance for wear that it needs}
- {id: soft_skin_in_sharp_ground, kind: exposure, says: An unprotected pipe will be dragged over sharp ground,
   otherwise: The pipe is protected from any sharp ground}
- {id: coating_open_to_attack, kind: exposure, says: The coating was not chosen for chemically aggressive ground,
   otherwise: The coating suits any aggressive ground}
- id: prove_steel_coating
  kind: advice
  says: >-
    Holiday-test the coating and field joints as the pipe enters the hole, pull a spare joint through for inspection,
    and test the coating electrically before tie-in.
- id: inspect_polyethylene_lead
  kind: advice
  says: >-
    Pull a few spare metres out at the rig side and measure the deepest gouge against the allowance before accepting
    the pipe.

rules:
- id: hard_edges_score_pipe
  when: {any: [abrasive_ground, cobbles_or_boulders, fractured_rock, {ground: [gravel, rock]}]}
  then: ground_scores_pipe
  because: >-
    Stones and rock edges stand proud of the filter cake, and the whole length of the pipe is dragged over each one.
  examples:
    fires: {abrasive_ground: yes}
    silent: {abrasive_ground: no, cobbles_or_boulders: no, fractured_rock: no, ground: clay}

- id: buried_scrap_scores_pipe
  when: {any: [{ground: fill}, {obstacle: landfill}]}
  then: ground_scores_pipe
  because: >-
    Broken concrete, slag and scrap are pushed aside by the reamer, then spring back and cut a groove along the pipe.
  examples:
    fires: {ground: fill, obstacle: street}
    silent: {ground: clay, obstacle: street}

- id: steel_without_wear_coat
  when: {all: [{pipe_material: steel}, {not: protective_coating}]}
  then: pipe_skin_unprotected
  because: >-
    A thin corrosion coat is made to be lowered into a trench. Dragged through a bore, it wears through, first at the
    field joints.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {pipe_material: steel, protective_coating: no}
    silent: {pipe_material: steel, protective_coating: yes}

- id: polyethylene_without_spare_wall
  when: {all: [{pipe_material: polyethylene}, {not: gouge_allowance}]}
  then: pipe_skin_unprotected
  because: With a wall sized for pressure alone, every gouge cuts into the rating and starts a slow crack.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {pipe_material: polyethylene, gouge_allowance: no}
    silent: {pipe_material: polyethylene, gouge_allowance: yes}

- id: unprotected_pipe_meets_sharp_ground
  when: {all: [ground_scores_pipe, pipe_skin_unprotected]}
  then: soft_skin_in_sharp_ground
  because: Clay forgives a soft skin. Stone cuts straight through it.
  examples:
    fires: {ground_scores_pipe: yes, pipe_skin_unprotected: yes}
    silent: {ground_scores_pipe: no, pipe_skin_unprotected: yes}

- id: coating_ignores_ground_chemistry
  when:
    all:
    - {any: [post_industrial, {all: [{pipe_material: steel}, corrosive_ground]}]}
    - {not: coating_matched_to_ground}
  then: coating_open_to_attack
  because: >-
    Salt and acid get under a standard coating at each scratch, and oils and solvents in old works soften coatings and
    pass through polyethylene.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {post_industrial: yes, coating_matched_to_ground: no}
    silent: {post_industrial: yes, coating_matched_to_ground: yes}

- id: damaged_coating_out_of_reach
  when: {all: [{pipe_material: steel}, {obstacle: [river, channel, reservoir, sea, wetland, railway, highway, levee, runway]}]}
  then: {event: wrong_coating, cost: 1.6}
  because: Nobody can dig down to patch it here. The choice is heavier cathodic protection for life or a new pull.
  examples:
    fires: {pipe_material: steel, obstacle: river}
    silent: {pipe_material: steel, obstacle: street}

- id: coating_damage_possible
  when: {all: [{wrong_coating.chance: {above: possible}}, {pipe_material: steel}, ground_scores_pipe]}
  then: prove_steel_coating
  because: >-
    The leading joint has passed every sharp spot in the hole, and a current test shows how much bare steel lies
    behind it.
  examples:
    fires: {wrong_coating.chance: 0.25, pipe_material: steel, ground_scores_pipe: yes}
    silent: {wrong_coating.chance: 0.25, pipe_material: steel, ground_scores_pipe: no}

- id: gouging_possible
  when: {all: [{wrong_coating.chance: {above: possible}}, {pipe_material: polyethylene}, ground_scores_pipe]}
  then: inspect_polyethylene_lead
  because: >-
    A gouged pipe can pass its pressure test and crack years later, so the leading end is the only evidence there will
    be.
  examples:
    fires: {wrong_coating.chance: 0.25, pipe_material: polyethylene, ground_scores_pipe: yes}
    silent: {wrong_coating.chance: 0.25, pipe_material: polyethylene, ground_scores_pipe: no}
