# How well the ground is known. The limits of a method on water, rock and stones have no safety factor.
defaults: {source: judgement, grade: judgement}

scatter:
- id: water_scatter
  of: water_depth
  plus_or_minus: 0.5
  because: A level that is read once, in a fresh boring, moves with the season and the rain.
  remedy: Design for that level, or read a standpipe in the season of the works and give the narrower range.
- id: ground_scatter
  of: [rock_strength, boulder_size, gravel_content]
  because: The strongest rock and the largest stone are asked for, so only a range that is given scatters.
