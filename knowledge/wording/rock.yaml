q_overstated: "{name} is {believed:.3g}, not the {logged} given: the rock as described allows {highest:.3g} at most."
