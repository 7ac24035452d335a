# What the ground is made of, by degrees.
defaults: {source: judgement, grade: judgement}

attributes:
- id: gravel_content
  topic: ground
  label: Gravel content
  question: What share of the coarsest layer on the path is gravel or larger, by weight?
  help: >-
    From the sieve tests: all that is coarser than a No. 4 (5 mm) sieve. Mud carries little of it out.
  type: number
  unit: percent
  range: [0, 100]
  role: site
  better: low
  typical: [0]
  typical_if:
  - {when: {ground: gravel}, typical: [40, 52, 62, 72, 90]}
  - {when: cobbles_or_boulders, typical: [5, 12, 20, 30, 45]}
  - {when: {ground: [mixed, fill]}, typical: [0, 2, 6, 13, 30]}
  - {when: {ground: sand}, typical: [0, 0, 3, 8, 22]}
  follows: site

- id: rock_strength
  topic: ground
  label: Rock strength
  question: What is the unconfined compressive strength of the rock on the path?
  help: >-
    Take a value towards the top of the tests, and 0 if there is no rock. Shale is some {20 MPa}, limestone 80 and
    granite 180.
  type: number
  unit: MPa
  range: [0, 450]
  role: site
  better: low
  typical: [0]
  typical_if:
  - {when: {ground: rock}, typical: [8, 25, 50, 90, 190]}
  - {when: {ground: mixed}, typical: [0, 0, 0, 0, 0, 0, 0, 10, 60]}
  follows: site

- id: ground_firmness
  topic: ground
  label: Firmness of the soil
  question: How firm is the soil at the depth of the bore?
  help: >-
    Soft is soft clay or loose sand, and hard is very stiff clay or dense sand. It moves the chances, and clears no
    check.
  type: choice
  choices: [soft, firm, hard]
  role: site
  better: last
  applies: {not: {ground: rock}}
  typical: {soft: 25, firm: 50, hard: 25}
  typical_if:
  - {when: {any: [soft_organic_ground, {ground: fill}]}, typical: {soft: 70, firm: 30}}
  follows: site

quantities:
- id: wall_weakness
  label: Weakness of the hole's wall
  by: ground
  lookup: {clay: 0, silt: 1.6, sand: 1.4, gravel: 1.4, rock: -1.5, mixed: 1, fill: 1.8}

drivers:
- id: gravel_on_path
  label: Gravel on the path
  of: gravel_content
  reference: 0
  curve: {0: 0, 15: 0.25, 30: 1, 50: 2, 80: 3}
  unknown: filled
  because: >-
    Mud can neither hold gravel up nor carry it out. Up to about 15% is little trouble, and over half is a great deal.

- id: rock_hardness
  label: Strength of the rock
  of: rock_strength
  reference: 0
  curve: {0: 0, 25: 0.7, 70: 1.5, 150: 2.5, 300: 3.5}
  unknown: filled
  because: Harder rock takes more weight on the bit, and wears cutters, bearings and coating faster.

- id: clay_plasticity
  label: Plasticity of the clay
  of: plasticity_index
  reference: 0
  curve: {5: 0, 12: 1, 20: 1.8, 35: 2.6, 60: 3.2}
  unknown: filled
  because: The more plastic a clay, the more water it takes up and the more it grips.

facts:
- {id: boulders_throughout, kind: hazard, says: Cobbles and boulders make up much of a layer}

rules:
- id: layer_of_boulders
  when: {all: [cobbles_or_boulders, {boulder_amount: 2}]}
  then: boulders_throughout
  because: Stones that touch each other cannot be pushed aside, and roll under the cutters in place of being cut.
  examples:
    fires: {cobbles_or_boulders: yes, boulder_amount: 2}
    silent: {cobbles_or_boulders: yes, boulder_amount: 1}
