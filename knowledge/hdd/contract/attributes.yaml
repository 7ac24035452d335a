attributes:
- id: permits_granted
  symbol: x124
  topic: permits
  label: All permits granted
  question: Is every permit for the work already in hand?
  help: >-
    Count the obstacle owner's consent, land access, road opening, water abstraction and mud disposal. An
    application still pending is a no.
  type: boolean
  role: control
  better: yes
  typical: 0.8
  follows: owner

- id: third_party_assets
  symbol: x125
  topic: permits
  label: Others' property within reach
  question: Could the work damage structures, services or habitat for which someone would claim?
  help: >-
    Think of buildings, track, paving, buried services, flood banks, crops and trees, over the path and at both
    ends.
  type: boolean
  role: site
  better: no
  typical: 0.45
  typical_if:
  - {when: {any: [urban, {obstacle: [railway, highway, levee, runway]}]}, typical: 0.7}
  follows: site

- id: condition_survey
  symbol: x122
  topic: permits
  label: Condition survey made
  question: Have the structures and surfaces near the path been photographed before the work?
  help: Dated pictures of existing cracks, paving and ground, best agreed with their owners.
  type: boolean
  role: control
  better: yes
  applies: {any: [urban, post_industrial, third_party_assets]}
  typical: 0.5
  follows: owner

- id: noise_reduction
  symbol: x123
  topic: permits
  label: Plant silenced
  question: Will the machines be fitted with noise reduction?
  help: Acoustic enclosures or screens on the power pack, pumps, shakers and generators.
  type: boolean
  role: control
  better: yes
  applies: {any: [urban, sensitive_area]}
  typical: 0.5
  follows: contractor

- id: contractor_references
  symbol: x98
  topic: crew
  label: Contractor has like references
  question: Can the contractor show references for similar crossings?
  help: >-
    Similar means of like length, diameter and ground. Many short street bores are no reference for a river
    crossing.
  type: boolean
  role: control
  better: yes
  typical: 0.62
  follows: contractor

- id: past_delays
  symbol: x69
  topic: crew
  label: Delays in contractor's record
  question: Do the contractor's references for similar jobs mention delays?
  help: What counts is whether the spread came when promised, and finished on time.
  type: boolean
  role: site
  better: no
  typical: 0.38
  follows: contractor

- id: previous_job_size
  symbol: x67
  topic: crew
  label: Size of contractor's last job
  question: How big is the job that the contractor does just before this one (1 MINI, 2 MIDI, 3 MAXI)?
  help: This is the job from which the rig, tools and crew must be released.
  type: count
  range: [1, 3]
  role: site
  typical: [1, 1, 1, 1, 1, 2, 2]
  typical_if:
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: [2, 3, 3, 3, 3]}
  - {when: {rig_duty: {at_least: midi_duty}}, typical: [1, 2, 2, 2, 3]}

- id: previous_job_challenging
  symbol: x68
  topic: crew
  label: Contractor's last job a hard one
  question: Is the job just before this one a hard one for the contractor?
  help: Say yes if its length, diameter or ground is beyond what the firm usually drills.
  type: boolean
  role: site
  typical: 0.2
  typical_if:
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: 0.45}

- id: driller_experienced
  symbol: x96
  topic: crew
  label: Driller experienced
  question: Has the driller worked at least three years on rigs of this pulling force?
  help: Years on a much smaller rig do not count.
  type: boolean
  role: control
  better: yes
  typical: 0.62
  follows: contractor

- id: driller_certified
  symbol: x97
  topic: crew
  label: Driller certified
  question: Does the driller hold an independent certificate for rigs of this pulling force?
  help: One from a trade association or training body, not from the driller's employer.
  type: boolean
  role: control
  better: yes
  typical: 0.55
  follows: contractor

- id: superintendent_experienced
  symbol: x100
  topic: crew
  label: Superintendent experienced
  question: Has the superintendent at least three years of experience?
  help: The superintendent is the contractor's engineer in charge of the site.
  type: boolean
  role: control
  better: yes
  typical: 0.65
  follows: contractor

- id: superintendent_certified
  symbol: x101
  topic: crew
  label: Superintendent certified
  question: Does the superintendent hold an independent certificate for drilling at this pulling force?
  help: It should cover planning the bore, the mud programme and the pullback.
  type: boolean
  role: control
  better: yes
  typical: 0.55
  follows: contractor

- id: supervisor_experienced
  symbol: x102
  topic: crew
  label: Supervisor experienced
  question: Has the supervisor at least three years of experience of drilling at this pulling force?
  help: The supervisor checks the work, usually for the owner. Say no if there is none.
  type: boolean
  role: control
  better: yes
  typical: 0.6
  follows: owner

- id: supervisor_certified
  symbol: x103
  topic: crew
  label: Supervisor certified
  question: Does the supervisor hold an independent certificate for drilling at this pulling force?
  help: A general construction ticket does not count. Say no if there is no supervisor.
  type: boolean
  role: control
  better: yes
  typical: 0.52
  follows: owner

- id: shifts
  symbol: x106
  missing_as: 1
  topic: crew
  label: Shifts a day
  question: How many shifts will be worked each day?
  help: Two or more usually means work in the evening or at night.
  type: count
  range: [1, 4]
  role: design
  typical: [1, 1, 1, 1, 1, 1, 1, 1, 2]
  typical_if:
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: [1, 1, 2, 2, 2, 2, 3]}
  - {when: {rig_duty: {at_least: midi_duty}}, typical: [1, 1, 1, 2]}

- id: working_hours
  symbol: x99
  topic: crew
  label: Hours in a shift
  question: How many hours will each shift last?
  help: Give the hours that the crew will really work, with overtime.
  type: number
  unit: hour
  range: [1, 24]
  role: control
  better: low
  typical: [8, 8, 10, 12, 14]
  typical_if:
  - {when: {any: [{shifts: 3}, {shifts: 4}]}, typical: [6, 8, 8, 8]}
  - {when: {shifts: 2}, typical: [8, 10, 11, 12, 12]}
  follows: contractor

- id: safety_tickets_valid
  symbol: x110
  topic: crew
  label: Crew's safety tickets valid
  question: Are the health and safety certificates of all the crew in date?
  help: Include hired hands, slingers and plant operators.
  type: boolean
  role: control
  better: yes
  typical: 0.86
  follows: contractor

- id: accident_procedure
  symbol: x111
  topic: crew
  label: Accident procedure ready
  question: Is there a procedure for accidents caused by poor training, operation, upkeep or supervision?
  help: It says who stops the rig, who gives first aid, how help reaches each end and who is told.
  type: boolean
  role: control
  better: yes
  typical: 0.62
  follows: contractor

- id: rig_automated
  symbol: x105
  topic: rig
  label: Rig fully automated
  question: Will the rig be fully automated?
  help: It loads and makes up rods itself, and holds thrust, torque and pull within set limits.
  type: boolean
  role: design
  better: yes
  typical: 0.25
  follows: contractor

- id: machines_conform
  symbol: x119
  topic: rig
  label: Machines have safety papers
  question: Does every machine have its declaration of conformity and safety certificates?
  help: The CE mark or its local equivalent, for hired plant too.
  type: boolean
  role: control
  better: yes
  typical: 0.86
  follows: contractor

- id: spread_reserved
  topic: rig
  label: Spread reserved by contract
  question: Does the contract reserve a named rig and its tools, with a substitute if they are late?
  help: Say yes only if there is float after the previous job and a binding date for arrival.
  type: boolean
  role: control
  better: yes
  typical: 0.15
  follows: owner

- id: standby_kit_on_site
  topic: rig
  label: Standby tools and plant on site
  question: Will standby tools and plant be kept on site?
  help: >-
    A second bit and reamer for other ground, crossover subs, a swivel, fishing tools and a pump, beyond the usual
    wear parts.
  type: boolean
  role: control
  better: yes
  typical: 0.2
  follows: contractor

- id: supplier_references
  symbol: x115
  topic: supply
  label: Supplier has like references
  question: Can the suppliers name similar crossings that they have served?
  help: Answer for the weakest of the pipe, bentonite and additive suppliers.
  type: boolean
  role: control
  better: yes
  typical: 0.65
  follows: owner

- id: supplier_certified
  symbol: x116
  topic: supply
  label: Supplier certified
  question: Does the supplier run a management system certified to ISO 9001 or ISO 14001?
  help: Check that the certificate covers the works that will fill the order.
  type: boolean
  role: control
  better: yes
  typical: 0.62
  follows: owner

- id: supplier_known_good
  symbol: x117
  topic: supply
  label: Good past dealings with supplier
  question: Has the contractor dealt with these suppliers before, and been well served?
  help: Say no for a first order, or after late or faulty deliveries.
  type: boolean
  role: site
  better: yes
  typical: 0.58
  follows: contractor

- id: materials_certified
  symbol: x118
  topic: supply
  label: Materials certified
  question: Does each batch of pipe, bentonite and additive come with a quality certificate?
  help: Each certificate should match the batch or heat number on the goods.
  type: boolean
  role: control
  better: yes
  typical: 0.66
  follows: owner

- id: materials_in_date
  symbol: x120
  topic: supply
  label: Materials in date
  question: Are all the materials within their shelf life?
  help: Look at polymers, joint coatings and resins, and at bentonite left from another job.
  type: boolean
  role: control
  better: yes
  typical: 0.72
  follows: contractor

- id: cheapest_bidder
  symbol: x133
  topic: commercial
  label: Cheapest bidder chosen
  question: Did the job go, or will it go, to the cheapest bidder?
  help: Say yes whenever the lowest price wins, whatever else was scored.
  type: boolean
  role: control
  better: no
  typical: 0.48
  follows: owner

- id: quality_weighed_in_award
  symbol: x134
  topic: commercial
  label: Quality weighed in the award
  question: Do quality of work and engineering ideas count in choosing the contractor?
  help: Say yes if the method statement, plant and staff are scored and could change the winner.
  type: boolean
  role: control
  better: yes
  typical: 0.52
  follows: owner

- id: preliminary_risk_assessed
  symbol: x135
  topic: commercial
  label: Early risk assessment made
  question: Have this crossing's risks already had a first assessment?
  help: One for this site and ground, with named owners for the risks. A firm's standard form does not count.
  type: boolean
  role: control
  better: yes
  typical: 0.58
  follows: owner

- id: preliminary_risk_level
  symbol: x136
  missing_as: 5
  topic: commercial
  label: Level of risk found
  question: What level of risk did that assessment find, from 1 (lowest) to 5 (highest)?
  help: If it used another scale, give the nearest of five equal bands.
  type: count
  range: [1, 5]
  role: site
  better: low
  applies: preliminary_risk_assessed
  typical: [1, 1, 2, 2, 3, 3, 4]
  typical_if:
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: [2, 3, 3, 4, 4, 5]}
  follows: site

- id: risk_reserve
  symbol: x137
  topic: commercial
  label: Risk reserve in the budget
  question: Does the budget hold a reserve for risk?
  help: A sum set aside for trouble, apart from the contractor's margin.
  type: boolean
  role: control
  better: yes
  typical: 0.52
  follows: owner

- id: foreign_currency
  symbol: x138
  topic: commercial
  label: Abroad or in foreign currency
  question: Is the job abroad, or are plant, materials or wages paid for in a foreign currency?
  help: Answer from the side of the firm that priced the work.
  type: boolean
  role: site
  better: no
  typical: 0.12
  typical_if:
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: 0.4}

- id: high_inflation_abroad
  symbol: x139
  topic: commercial
  label: High inflation abroad
  question: Is inflation high in that foreign country?
  help: High means that prices will move noticeably between the bid and the last payment.
  type: boolean
  role: site
  better: no
  applies: foreign_currency
  typical: 0.3

- id: high_exchange_rate
  symbol: x140
  topic: commercial
  label: High exchange rate
  question: Is the exchange rate for those payments high?
  help: Say yes if the foreign currency is unusually dear against the one in which the job is paid.
  type: boolean
  role: site
  better: no
  applies: foreign_currency
  typical: 0.4

- id: high_inflation_at_home
  symbol: x143
  topic: commercial
  label: High inflation at home
  question: Is inflation high in the contractor's own country?
  help: High means that fuel, wages and materials will cost noticeably more than when the bid was made.
  type: boolean
  role: site
  better: no
  typical: 0.18

- id: prices_protected
  topic: commercial
  label: Prices fixed, indexed or hedged
  question: Are the main costs fixed, indexed or hedged until the job ends?
  help: Firm quotes for pipe, mud and fuel, an indexation clause, or currency bought forward.
  type: boolean
  role: control
  better: yes
  typical: 0.15
  follows: owner

- id: contractor_loan
  symbol: x141
  topic: commercial
  label: Contractor working on a loan
  question: Is the contractor working on borrowed money?
  help: Count borrowing for the rig or for the running costs of this job.
  type: boolean
  role: site
  better: no
  typical: 0.45
  follows: contractor

- id: high_interest_rate
  symbol: x142
  topic: commercial
  label: High interest on the loan
  question: Is the interest rate on that loan high?
  help: Compare it with what sound firms in the trade pay.
  type: boolean
  role: site
  better: no
  applies: contractor_loan
  typical: 0.35

implications:
- id: foreign_rates_imply_foreign_currency
  when: {any: [high_inflation_abroad, high_exchange_rate]}
  then: {foreign_currency: yes}
  because: Foreign inflation and exchange rates are reported only for a job with foreign costs.
- id: interest_implies_loan
  when: high_interest_rate
  then: {contractor_loan: yes}
  because: Interest is paid only on a loan.
- id: risk_level_implies_assessment
  when: {preliminary_risk_level: {at_least: lowest_risk_level}}
  then: {preliminary_risk_assessed: yes}
  because: Only an assessment can give a level of risk.

conflicts:
# The paper enters level 5 where no assessment was made, so that one level is let through.
- id: risk_level_without_assessment
  when: {all: [{not: preliminary_risk_assessed}, {preliminary_risk_level: {at_most: high_risk_level}}]}
  because: An assessment that was never made cannot have found a level of risk.
- id: interest_without_loan
  when: {all: [high_interest_rate, {not: contractor_loan}]}
  because: Interest cannot be high on a loan that was never taken.
- id: foreign_rates_without_foreign_costs
  when: {all: [{any: [high_inflation_abroad, high_exchange_rate]}, {not: foreign_currency}]}
  because: Foreign inflation and exchange rates cannot touch a job that has no foreign costs.
