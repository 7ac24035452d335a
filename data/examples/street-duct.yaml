# An invented job, small enough to follow from its last questions to the last action done.
format: 1
pack: hdd
name: Duct under Mill Street (invented)
phase: tender
answers:
  obstacle: street
  bore_length: 100 m
  pipe_diameter: 110 mm
  max_depth: 1.8 m
  pipe_material: polyethylene
  pipe_product: telecom
  ground: clay
  cobbles_or_boulders: no
  loose_granular_layer: no
  strong_groundwater: no
  soft_organic_ground: no
  fractured_rock: no
  karst: no
  confined_aquifer: no
  contaminated_ground: no
  earlier_attempt_failed: no
  urban: yes
  hazardous_utility_near: yes
  utilities_congested: no
  overhead_line_near: no
  sensitive_area: no
  water_wells_near: no
  fragile_structures_above: no
  large_elevation_difference: no
  pipes_in_bundle: 1
  one_call_made: yes
  utilities_marked: yes
  utilities_exposed: no
  strike_procedure: yes
  permits_granted: yes
  safety_tickets_valid: yes
  machines_conform: yes
  contract_value: 9000
