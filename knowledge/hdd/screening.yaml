# A first look at a job of which little is known: is it ordinary for HDD, near the limit of practice, or beyond it?
# It clears nothing. The greatest length, diameter and bulk are those of limits/reach.yaml.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: usual_reach, value: 1830, unit: m, label: the longest usual bore of a maxi rig, source: "najafi, table 1.5", grade: published}
- {id: usual_widest_pipe, value: 1250, unit: mm, label: the largest pipe that is often drilled}
- {id: usual_bulk, value: 1200, unit: m^2, label: the greatest usual length times diameter}
- {id: usual_deepest, value: 100, unit: m, label: the deepest usual bore}
- {id: usual_plastic_reach, value: 1500, unit: m, label: the longest usual pull of plastic pipe}
# The greatest that were found in trade reports: 4,700 m of 24 in steel, or 2,870 m², and 1,950 m of PVC. Others may have gone
# further, so these two stand well above them.
- {id: unrecorded_bulk, value: 4000, unit: m^2, label: a length times diameter well past any record found}
- {id: unrecorded_plastic_reach, value: 3000, unit: m, label: a pull of plastic pipe well past any record found}
- {id: hard_to_ream, value: 150, unit: MPa, label: rock in which a long or wide hole is slow to ream}
- {id: hard_to_drill, value: 250, unit: MPa, label: rock in which any hole is slow to drill}
- {id: hardest_reamed, value: 350, unit: MPa, label: the strongest rock in which a long or wide hole is reamed}
- {id: nearly_all_gravel, value: 85, unit: percent, label: gravel with too little sand to bind it}

quantities:
- id: screened_length
  label: Length
  unit: m
  given: bore_length
  formula: as-known
  inputs: {value: drilled_length}
  grade: calculated
- id: screened_bulk
  label: Length times diameter
  unit: m^2
  formula: bore-bulk
  inputs: {length: screened_length}
  grade: calculated

screenings:
- id: screening
  label: HDD
  extent: [screened_length, pipe_diameter, size]
  reads: [screened_length, pipe_diameter, ground, cobbles_or_boulders]
  limits:
  - id: beyond_any_reach
    level: beyond
    when:
      any:
      - {screened_length: {above: longest_bore}}
      - {pulled_width: {above: largest_pipe}}
      - {screened_bulk: {above: greatest_bulk}}
    says: It is longer or larger than rigs can drill
  - id: past_any_record
    level: beyond
    when: {screened_bulk: {above: unrecorded_bulk}}
    says: No bore was found on record that is both this long and this wide
  - id: too_long_for_plastic
    level: beyond
    when: {all: [{pipe_material: [polyethylene, pvc]}, {screened_length: {above: unrecorded_plastic_reach}}]}
    says: No pull of plastic pipe was found on record that is nearly so long
  - id: open_gravel
    level: beyond
    when:
      all:
      - {gravel_content: {at_least: nearly_all_gravel}}
      - &long_or_wide {any: [{screened_length: {above: long_bore}}, {pulled_width: {at_least: large_pipe}}, {size: MAXI}]}
    says: Mud can neither hold nor clean a long or wide hole in open gravel, unless that layer is cased, grouted or avoided
  - id: bed_of_boulders
    level: beyond
    when: {all: [{boulder_amount: 2}, *long_or_wide]}
    says: A long or wide hole cannot be kept open in a bed of cobbles or boulders, unless it is cased, grouted or avoided
  - id: exceptional_in_coarse_ground
    level: beyond
    when:
      all:
      - any:
        - {screened_length: {above: exceptional_length}}
        - {pulled_width: {above: exceptional_pipe}}
        - {screened_bulk: {above: exceptional_bulk}}
      - any: [{ground: gravel}, {gravel_content: {at_least: mostly_gravel}}, {boulder_amount: {at_least: many_boulders}}]
    says: A bore of exceptional size needs kind ground, and this is coarse
  - id: too_hard_to_ream
    level: beyond
    when: {all: [{rock_strength: {above: hardest_reamed}}, *long_or_wide]}
    says: Cutters would not last in so much rock of this strength
  - id: very_long
    level: near the limit
    when: {screened_length: {above: usual_reach}}
    says: It is longer than the usual reach of a maxi rig
    source: najafi, table 1.5
    grade: published
  - id: very_wide
    level: near the limit
    when: {pulled_width: {above: usual_widest_pipe}}
    says: Few holes this wide are reamed
  - id: long_for_its_width
    level: near the limit
    when: {screened_bulk: {above: usual_bulk}}
    says: Few bores are both this long and this wide
  - id: very_deep
    level: near the limit
    when: {greatest_depth: {above: usual_deepest}}
    says: Few bores go this deep
  - id: long_for_plastic
    level: near the limit
    when: {all: [{pipe_material: [polyethylene, pvc]}, {screened_length: {above: usual_plastic_reach}}]}
    says: Plastic pipe is seldom strong enough for so long a pull
  - id: much_gravel
    level: near the limit
    when:
      any:
      - {gravel_content: {at_least: nearly_all_gravel}}
      - all:
        - any: [{ground: gravel}, {gravel_content: {at_least: mostly_gravel}}]
        - &more_than_small {any: [{screened_length: {above: short_bore}}, {pulled_width: {above: small_pipe}}, {size: [MIDI, MAXI]}]}
    says: Mud carries little gravel out, and holds a poor wall in it
  - id: many_stones
    level: near the limit
    when:
      any:
      - {boulder_amount: 2}
      - all: [{boulder_amount: {at_least: many_boulders}}, *more_than_small]
      - all: [cobbles_or_boulders, {ground: gravel}]
    says: Cobbles and boulders turn the head, and gather in the hole
  - id: stones_in_a_large_bore
    level: near the limit
    when:
      all:
      - cobbles_or_boulders
      - any: [{screened_length: {above: very_long_bore}}, {pulled_width: {at_least: very_large_pipe}}]
    says: In a bore of this size, even a few cobbles can jam the pipe
  - id: hard_rock
    level: near the limit
    when: {any: [{rock_strength: {above: hard_to_drill}}, {all: [{rock_strength: {above: hard_to_ream}}, *long_or_wide]}]}
    says: Rock this strong is slow to cut, and wears out the tools
  - id: cavities_in_a_large_bore
    level: near the limit
    when: {all: [karst, *long_or_wide]}
    says: A long or wide hole cannot be cleaned once cavities take the mud
  - id: large_bore_in_mixed_ground
    level: near the limit
    when: {all: [{any: [{ground: mixed}, ground_changes_sharply]}, {screened_length: {at_least: very_long_bore}}, {pulled_width: {at_least: very_large_pipe}}]}
    says: A long, wide hole steps where hard ground meets soft, and a stiff pipe jams on the step
  - id: hazard_not_assessed
    level: near the limit
    when: {any: [mine_workings_near, permafrost_on_line, slope_may_slide, fault_or_liquefaction]}
    says: The site has a hazard that needs a study of its own, and is not assessed here
  - id: under_a_landfill
    level: near the limit
    when: {any: [{obstacle: landfill}, {landfills_listed: {above: nothing}}]}
    says: Few bores are allowed under a landfill, since mud can break its liner
  - id: lost_here_before
    level: near the limit
    when: earlier_attempt_failed
    says: A bore here has gone wrong before
  - id: fine_grade
    level: near the limit
    when: grade_beyond_drilling
    says: A drilled pipe of this size, or in this ground, seldom holds a steady fall
  - id: no_room_for_curves
    level: near the limit
    when: too_short_to_drill
    says: It is short for the curves that this pipe needs
