# What an action is in a plan for.
clears_hold: "Hold point: {holds:/}"
rescue: An alarm stands
mends_fact: "{fact}"
mends_check: "Its check fails: {check}"
mends_scatter: Gives a margin for the scatter of {input}
brings_within_tolerance: Brings {events} within tolerance
required: You required it
guards: Guards against {events}
limits: Limits {events}
needed_before: "Needed before: {actions}"
was_accepted: It was accepted
for_target: Helps to meet the target
lowers_loss: Lowers the expected loss a little

# Why it was put to the planner.
called_for: "The rules call for it: {fact}"
considered_required: Considered because you required it
considered_accepted: Considered because it was accepted
considered_needed: Considered because another action needs it
suggested: "The rules suggest it, since it may bear on: {concerns}"

# What a plan cannot do.
over_budget: >-
  The budget of {budget} does not cover {essentials}, which take {needed}. They come first, so this plan buys nothing
  else.
the_rescue: the rescue
the_holds: the hold points
the_required: required actions
the_accepted: accepted actions
target_out_of_reach: No plan{within} reaches a {target}. This is the nearest, at {reached}. {remains}
target_not_found: No plan was found{within} that reaches a {target}. This is the nearest, at {reached}. {remains}
within: " within {budget}"
remaining_causes: "What remains: {causes}."
remaining_usual: What remains is the usual risk and the unknown answers.
remaining_events: Most of what remains is {events}.
stays_broken: "This hold point stays broken: {hold}. {remedy}"
stays_open: "This hold point is still to be confirmed: {hold}. {remedy}"
hold_declined:
  says: "This hold point cannot be cleared while {actions} stays declined: {hold}."
  hint: Only doing the work, and recording it as done, clears it. Accept {id} to put it back in the plan.
call_unaffordable: The rules call for '{action}', at {cost}, but the budget does not stretch to it.
rescue_declined: An alarm calls for '{action}', which was declined.
accepted_left_out: "'{action}' was accepted, but is not in the plan. {why}"
clashes: It would break a hold point, or cannot go with another action that must be taken.
finished: The crossing is finished.
unanswered: The row has no answers.
start_must_move: The start has to move for '{action}'. {why}
not_all_pay:
  says: "{count} of these actions cost more than they save."
  hint: Leave out --spend-all to stop where spending stops paying.
route_over_budget: >-
  The budget of {budget} does not cover the hold points that are due and the faults, which take {needed}. This plan
  remedies the broken hold points, and then as many of the rest as it can, the largest risk first. Answer the open ones
  to see what they really need.

# What has changed since the last plan.
change_new: "New: {action}."
change_resized: "Resized: {action}, in place of '{before}'."
change_done: "Done: {action}."
change_declined: "Declined: {action}."
change_closed: "No longer open: {action}. {why}"
change_not_worth_it: "No longer worth it: {action}."
change_crowded_out: "No longer fits the budget: {action}."
accepted_not_worth_it: "Accepted, but does not pay: {action} costs {cost} and {effect}."
adds_loss: adds {amount} to the expected loss
accepted_better_size: "Accepted, but another size does better: '{action}', by {gain}."

# The links of a path from an action to a risk.
link_answer: "{label}: {value}"
link_higher: higher {label}
link_lower: lower {label}
link_holds: "{label}"
link_lifted: "removes '{label}'"
link_less_likely: "less likely: '{label}'"
link_rarer: less chance of {label}
link_cheaper: less loss from {label}

# Why an action is in a plan, or is not.
in_plan: "In the plan: {action}"
not_in_plan: "Not in the plan: {action}"
to_confirm: "Confirm, or else do: it may be in place or not needed, so only its likely benefit counts"
trade: It costs {cost}, and within this plan saves {saves}
sets: "Sets {label}: {value}"
side_effect: "Side effect on {event}: {effect}"
robust: It stays in the plan in {share} of plausible variations in effects and costs
carrying_out: "Owner: {owner}. Stage: {stage}. Trigger: {trigger} Fallback: {fallback}"
saves: saves {amount}
adds: adds {amount}
best_size: "Its best size here would be: {action}"
first_requires: It first requires {actions}, counted in the figures below
would_replace: It would replace {actions}
would_trade: With the rest of this plan, it would {price} and {effect}
would_cost: cost {amount}
would_free: free up {amount}
would_save: save {amount}
would_add: add {amount}
leaves_hold: "It would leave a hold point uncleared: {hold}"
unlawful: It would displace an action that is needed, or leave an impossible design
idle: It changes nothing here that the plan has not already dealt with
no_room: It does not fit the budget beside the actions that buy more
target_cheaper: The target is met more cheaply without it
not_worth_it: It is not worth its cost
