# Notes on how a log was read. Each is a whole sentence.
usual_rod: With no measured depth or rod length, each joint is taken as {length}. Give {rod_length:name} if it is not.
not_checked: "Not checked in the {run}, for want of readings: {checks}."
too_long: The log runs to {done}, and the bore is {whole} long. Check its units, and the project.
starts_on_plan: The log starts {at} from the rig, where the hole is taken to be on the plan.
starts_straight: With no path drawn, the first {length}, which the log lacks, are taken as straight.
survey_gap: There is no survey from {start} to {end}, so the position past there is a guess. Give the missing file.
no_path: "The offsets, the cover and the exit are not judged: draw the path."
no_bed: "The cover under {feature} is not checked: give {ground_surface:name} there."
stated_cover: The cover under {feature} is the stated {stated}, less the hole's height above the plan.
no_radius: "The radius is not judged: give {pipe_diameter:name} and {pipe_material:name}."
dead_gauge: The pressure at joint {joints} is far under the mud's own weight, and is taken as not read.
no_allowable: The pressure is judged only by its trend. For its limit, draw the path and give the ground.
spikes: The {gauge} was high for one joint only, at {joints}.
no_flow: "The returns are not judged: a return flow needs the flow that is pumped."
poor_returns: The returns were poor for one joint only, at {joints}.
no_length: "The pull is not forecast: give {bore_length:name}."
no_safe_pull: "The pull is not set against the pipe's safe load: give the pipe's wall, and draw the path."
earlier_pass: The project is at {phase}, and this log ends in the {run}. Only what that left in the hole is counted.
own_answer_stands: "{label}: you said yes, and the log does not show it. Your answer stands until you change it."
earlier_log_stands: "{label}: an earlier log showed it, and it stands. Give every day's file."
not_ruled_out: "{label}: the last readings do not rule it out."
corrections: "{place}: taken as corrections. If they were drilled again, write “tripped back” beside them."
