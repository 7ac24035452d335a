input_sets:
- id: drawn_path
  label: The path
  inputs:
    stations: path_stations
    depth: max_depth
    radius: bend_radius
    length: bore_length
    surface: ground_surface
    entry: entry_chainage
    plan: plan_curves
  with: [entry_angle, exit_angle, entry_radius, exit_radius, rig_side]
- id: ground_model
  label: The layers, the water and where the obstacle lies
  inputs: {layers: soil_layers}
  with: [water_depth, obstacle_start, obstacle_end, water_elevation, features, obstacle]
- id: usual_covers
  label: The cover that owners usually ask
  inputs:
    track_cover: usual_track_cover
    levee_cover: usual_levee_cover
    maxi_cover: usual_maxi_cover
    midi_cover: usual_midi_cover
  with: [small_pipe, size]
- id: workspace
  label: Where the ends may lie
  with: [entry_from, entry_to, exit_from, exit_to]
- id: pulled_pipe
  label: The pipe
  inputs:
    wall: wall_thickness
    diameter: pipe_diameter
    material: pipe_material
    safe_pull_stress: pull_stress_allowed
    ballasted: ballasting_used
  with: [steel_yield, grade_stiffness, allowable_pull, allowable_outside_pressure, pipe_weight, ballast_fill]
- id: hole_at_pullback
  label: The hole and its mud at pullback
  inputs: {mud_density: pullback_mud_density}
  with: [bore_friction, size, rod_diameter, surge_share]
