# What a log shows. A sign, the position, the state and the forecast are clauses, so that one can follow "Joint 12:".
rose: the {gauge} rose to {measured}, where {expected} was expected
fell: the {gauge} fell to {measured}, where {expected} was expected
remark: the crew wrote “{text}”

at_joint: the {head} is at joint {joint:d}, {done} along the {run}
at_joint_of_whole: the {head} is at joint {joint:d}, {done} of {whole} along the {run}
by_the_plan: by the plan it is {where}
as_surveyed: it is {cover} deep {where}, {offsets}
cover_not_known: it is {where}, {offsets}
under: under {feature}
at_chainage: at chainage {at}
above_plan: "{by} above the plan"
below_plan: "{by} below the plan"
on_level: at the planned level
right_of_line: "{by} right of the line"
left_of_line: "{by} left of the line"
on_line: on the line
astray: the head is {offsets}

bend: the hole bends at {radius} over {span}, and {least} is the least allowed
tightest: the tightest radius over three joints is {radius}, against {least} allowed
cover: the cover under {feature} is {cover} as drilled, and the least allowed is {least}
cover_and_wanted: the cover under {feature} is {cover} as drilled; {wanted} is wanted, and work stops below {least}
cover_at_most: the cover under {feature} is at most {cover} as drilled, and the least allowed is {least}
clearance: the clearance from the {service} service at chainage {at} is {gap}
clearance_ahead: the clearance from the {service} service at chainage {at} will be, at this offset, {gap}
exit_missed: at the tightest radius allowed, the head would still miss the exit by {miss}
exit_in_reach: the exit can still be reached, {left} on

pressure: the annular pressure is {measured}. The design predicts {predicted}, and {limit}
pressure_last_read: >-
  the annular pressure was last read at joint {joint:d}, as {measured}. The design predicts {predicted}, and {limit}
allowed: "{allowable} is allowed"
contained: the end is left to containment
over_allowable: the annular pressure is {measured} {where}, and {allowable} is allowed
will_pass_allowable: at this rate the pressure passes the allowable {where}, in {joints}
will_stay_over: at this rate the pressure stays over the allowable
will_stay_under: at this rate the pressure stays under the allowable to the end of this pass
last_is_high: the last {gauge} reading is high. One more like it is a warning

returns_fell: the returns fell to {share} of what is pumped
returns: the returns are {share}. Over this pass they average {mean}
returns_with_loss: the returns are {share}, so {lost} are lost. Over this pass they average {mean}

torque: the torque is {measured}, against {first} in the first joints
pull: the pull is {measured}
pull_beside_design: the pull is {measured}. The design predicts {predicted} here
overpulled: the pull reached {measured}, and the pipe's safe load is {safe}
will_peak: at this rate the pull will peak at {peak}
will_peak_against: at this rate the pull will peak at {peak}, {shares}
of_rig: "{share} of the rig"
of_safe_pull: "{share} of the pipe's safe pull"

sign_open: "{label} is not ruled out"
