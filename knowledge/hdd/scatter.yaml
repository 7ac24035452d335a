# The design checks carry safety factors for the ground, and the classifiers follow these numbers by degrees. So none
# scatters unless a user gives it as a range.
defaults: {source: judgement, grade: judgement}

scatter:
- id: ground_scatter
  of: [rock_strength, gravel_content, fines_content, plasticity_index, boulder_size]
  because: A range that the borings show says that the ground at either end of it may be met.
- id: water_scatter
  of: [water_depth, water_elevation]
  because: The water table moves with the season, and the bore may be drilled at either end of its range.
  remedy: Design for that level, or read the standpipes in the season of the works and give the narrower range.
