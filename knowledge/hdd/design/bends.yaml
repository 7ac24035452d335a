defaults: {source: judgement, grade: judgement}

parameters:
- id: usual_steel_radius
  value: 1200
  blur: 1.35
  label: the customary design radius for steel, in pipe diameters
- id: severe_steel_radius
  value: 600
  blur: 1.35
  label: a radius, in pipe diameters, that alone puts about 170 MPa into steel
- id: least_polyethylene_radius
  value: 40
  blur: 1.35
  label: the tightest radius for polyethylene under pull, in pipe diameters
- id: usual_jointed_radius
  value: 300
  blur: 1.35
  label: a cautious radius for ductile iron, PVC or composite pipe, in diameters
- id: mini_rod_radius
  value: 25
  unit: m
  blur: 1.35
  label: the tightest radius for mini-rig rods
- id: midi_rod_radius
  value: 60
  unit: m
  blur: 1.35
  label: the tightest radius for midi-rig rods
- id: maxi_rod_radius
  value: 150
  unit: m
  blur: 1.35
  label: about 1,200 diameters of a 127 mm drill pipe
  source: najafi, page 192
  grade: calculated

facts:
- {id: curve_is_tight, kind: hazard, says: The design radius leaves little room for steering error}
- {id: curve_overstresses_pipe, kind: hazard, says: The design radius is far tighter than the pipe should take}
- {id: curve_will_be_eased, kind: safeguard, says: The tight curves will be redrawn}
- {id: doglegs_go_unchecked, kind: exposure, says: The driller has no limit on corrections in awkward ground,
   otherwise: "The head steers easily here, or the driller has a limit on corrections"}
- id: redraw_profile
  kind: advice
  says: >-
    Check the radius against the pipe maker's and rod maker's limits. Move the entry and exit back or flatten their
    angles, and keep plan and vertical curves apart.
- id: accept_pilot_before_reaming
  kind: advice
  says: Agree a minimum radius over three joints, and have the designer accept the pilot survey before reaming starts.

rules:
- id: steel_below_usual_radius
  when: {all: [{pipe_material: steel}, {radius_in_diameters: {below: usual_steel_radius}}]}
  then: curve_is_tight
  because: >-
    A drilled curve always has stretches tighter than the drawing. The customary radius for steel leaves room for
    them, and a smaller one uses it up.
  examples:
    fires: {pipe_material: steel, radius_in_diameters: 850}
    silent: {pipe_material: steel, radius_in_diameters: 1400}

- id: other_pipe_below_usual_radius
  when: {all: [{pipe_material: [other, pvc, ductile_iron]}, {radius_in_diameters: {below: usual_jointed_radius}}]}
  then: curve_is_tight
  because: >-
    Restrained joints deflect only a few degrees, and stiff plastics crack when bent under pull. The maker's limit may
    be near.
  examples:
    fires: {pipe_material: other, radius_in_diameters: 180}
    silent: {pipe_material: other, radius_in_diameters: 500}

- id: rods_below_their_radius
  when:
    all:
    - any:
      - {bend_radius: {below: mini_rod_radius}}
      - all: [{size: MIDI}, {bend_radius: {below: midi_rod_radius}}]
      - all: [{size: MAXI}, {bend_radius: {below: maxi_rod_radius}}]
    - {not: radius_calculated}
  then: curve_is_tight
  because: >-
    Rods turning in a curve are bent back and forth at every revolution. With a flexible product pipe, it is the rods
    that set the radius.
  examples:
    fires: {size: MAXI, bend_radius: 110, radius_calculated: no}
    silent: {size: MAXI, bend_radius: 400}

- id: steel_bent_near_yield
  when: {all: [{pipe_material: steel}, {radius_in_diameters: {below: severe_steel_radius}}]}
  then: curve_overstresses_pipe
  because: >-
    At this radius bending alone takes about half the yield strength of common line pipe, before any pull or pressure.
  examples:
    fires: {pipe_material: steel, radius_in_diameters: 450}
    silent: {pipe_material: steel, radius_in_diameters: 900}

- id: plastic_bent_near_kinking
  when: {all: [{pipe_material: polyethylene}, {radius_in_diameters: {below: least_polyethylene_radius}}]}
  then: curve_overstresses_pipe
  because: Polyethylene bent this hard under pull goes oval, and an oval pipe kinks or buckles early.
  examples:
    fires: {pipe_material: polyethylene, radius_in_diameters: 30}
    silent: {pipe_material: polyethylene, radius_in_diameters: 200}

- id: tight_curve_redrawn
  when: {all: [tight_curves_redrawn, {any: [curve_is_tight, curve_overstresses_pipe]}, {not: hold_radius_too_tight}]}
  then: curve_will_be_eased
  because: A gentler curve gives back the room that the driller needs for corrections.
  examples:
    fires: {tight_curves_redrawn: yes, curve_is_tight: yes, hold_radius_too_tight: no}
    silent: {tight_curves_redrawn: no, curve_is_tight: yes}

- id: corrections_without_limits
  when: {all: [head_hard_to_steer, {not: drill_pipe_limits_set}]}
  then: doglegs_go_unchecked
  because: >-
    When the head is kicked off line, a driller with no limit steers hard to get back, and leaves a dogleg that the
    pipe must follow.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {head_hard_to_steer: yes, drill_pipe_limits_set: no}
    silent: {head_hard_to_steer: yes, drill_pipe_limits_set: yes}

- id: stiff_pipe_needs_redrill
  when: {all: [{pipe_material: steel}, {pipe_diameter: {above: small_pipe}}]}
  then: {event: bend_radius_violation, cost: 1.5, delay: 1.4}
  because: Large steel will not follow a dogleg, so the stretch has to be redrilled or reamed out.
  examples:
    fires: {pipe_material: steel, pipe_diameter: 700}
    silent: {pipe_material: polyethylene, pipe_diameter: 700}

- id: dogleg_caught_in_pilot
  when: pilot_radius_checked
  then: {event: bend_radius_violation, cost: 0.7, delay: 0.7}
  because: A dogleg seen at once costs a few joints pulled back. Found after reaming, it can cost the hole.
  examples:
    fires: {pilot_radius_checked: yes}
    silent: {pilot_radius_checked: no}

- id: violation_possible_as_drawn
  when:
    any:
    - curve_overstresses_pipe
    - all: [{bend_radius_violation.chance: {above: possible}}, curve_is_tight]
  then: redraw_profile
  because: No care in steering makes up for a curve that is too tight on the drawing.
  examples:
    fires: {curve_overstresses_pipe: no, bend_radius_violation.chance: 0.3, curve_is_tight: yes}
    silent: {curve_overstresses_pipe: no, bend_radius_violation.chance: 0.04, curve_is_tight: yes}

- id: violation_possible_as_drilled
  when:
    all:
    - {bend_radius_violation.chance: {above: possible}}
    - {pipe_material: steel}
    - head_hard_to_steer
    - {any: [curve_is_tight, doglegs_go_unchecked]}
  then: accept_pilot_before_reaming
  because: The reamer follows the pilot, so the pilot is the last cheap moment to take out a dogleg.
  examples:
    fires: {bend_radius_violation.chance: 0.25, pipe_material: steel, head_hard_to_steer: yes, curve_is_tight: yes}
    silent: {bend_radius_violation.chance: 0.25, pipe_material: steel, head_hard_to_steer: no}
