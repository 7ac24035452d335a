# This pack judges a pipe in service against its river. What bears only on laying it is judged by the pack of its method.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: steady_bed, value: 0, unit: mm/yr, label: a bed that is not sinking}
- {id: steady_bank, value: 0, unit: m/yr, label: a bank that is not retreating}

attributes:
- {id: river_shifting, label: River cutting its bed or banks, question: "Is the river cutting down, or moving sideways?",
   help: The rates of degradation and of bank erosion say how fast., topic: bed, type: boolean, role: site, asked: no, better: no,
   same_as: {hdd: river_shifting}}
- {id: soft_organic_ground, label: Peat or very soft ground, question: "Is there peat or very soft clay on or above the pipe?",
   help: From the borings., topic: bed, type: boolean, role: site, asked: no, better: no, same_as: {hdd: soft_organic_ground}}
- {id: karst, label: Karst or cavities, question: "Does the pipe cross karst or other ground with cavities?",
   help: Sinkholes are a sign., topic: bed, type: boolean, role: site, asked: no, better: no, same_as: {hdd: karst}}
- {id: mine_workings_near, label: Old mine workings, question: "Are there old mine workings under the pipe?",
   help: From the mining records., topic: bed, type: boolean, role: site, asked: no, better: no, same_as: {hdd: mine_workings_near}}
- {id: permafrost_on_line, label: Permafrost, question: "Are the bed or the banks frozen all year?",
   help: Frost that thaws each spring does not count., topic: banks, type: boolean, role: site, asked: no, better: no,
   same_as: {hdd: permafrost_on_line}}
- {id: slope_may_slide, label: Slope that may slide, question: "Does the pipe cross a landslide, or a valley side that may slide?",
   help: A slump of the bank itself is judged already., topic: banks, type: boolean, role: site, asked: no, better: no,
   same_as: {hdd: slope_may_slide}}
- {id: fault_or_liquefaction, label: Active fault or liquefaction, question: "Does the pipe cross an active fault, or soil that would liquefy?",
   help: From the seismic hazard maps., topic: banks, type: boolean, role: site, asked: no, better: no,
   same_as: {hdd: fault_or_liquefaction}}

facts:
- id: shift_unmeasured
  kind: condition
  says: The river is said to be shifting, but its bed and its banks are both given as steady
  remedy: Give {degradation_rate:name} or {bank_erosion_rate:name}, from old surveys or photographs.
- id: soft_bed
  kind: unassessed
  says: Peat or very soft ground may be torn out in blocks, or let the pipe float
  remedy: Go deeper, or have it studied and give {studied_scour:name}.

rules:
- id: shifting_river_given_as_steady
  when: {all: [river_shifting, {degradation_rate: {at_most: steady_bed}}, {bank_erosion_rate: {at_most: steady_bank}}]}
  then: shift_unmeasured
  because: The cover and the setback would be judged as if the river stayed where it is.
  examples:
    fires: {river_shifting: yes, degradation_rate: 0, bank_erosion_rate: 0}
    silent: {river_shifting: no}

- id: peat_over_shallow_pipe
  when: {all: [soft_organic_ground, deeper_scour_matters, scour_unstudied]}
  then: soft_bed
  because: The scour formulas are for beds of mineral soil.
  examples:
    fires: {soft_organic_ground: yes, deeper_scour_matters: yes, scour_unstudied: yes}
    silent: {deeper_scour_matters: no}

hazard_responses:
- hazard: open_water
  cannot_matter: Water is always assumed. Where the obstacle is the sea, tides_and_waves rules out go.
- {hazard: scour, treated_by: [shift_unmeasured], passes_when: The rates that are given leave the pipe covered.}
- {hazard: thin_cover, treated_by: [restore_least_cover, exposure]}
- {hazard: peat, treated_by: [soft_bed], passes_when: The pipe lies far below the scour.}
- {hazard: karst, not_assessed: Have the pipe checked for spanning a sinkhole.}
- {hazard: old_workings, not_assessed: Have the pipe checked for subsidence.}
- {hazard: permafrost, not_assessed: Have the thaw of the bed and the banks studied.}
- hazard: unstable_slope
  not_assessed: Have the slope analysed, and its movement measured.
- hazard: fault
  not_assessed: Have the pipe checked for the movement, and for spreading of the banks.
- hazard: levee
  cannot_matter: It does not uncover the pipe. Seepage along the pipe is judged with the method that lays it.
- hazard: track
  cannot_matter: Only a bridge's piers bear on scour, and flow_constricted asks for those.
- hazard: highway
  cannot_matter: Only a bridge's piers bear on scour, and flow_constricted asks for those.
- {hazard: habitat, cannot_matter: What a spill would reach is asked for by sensitive_downstream.}
- hazard: flooding
  cannot_matter: A flood is always assumed, and flood_discharge gives its size.
- {hazard: corrosive_ground, cannot_matter: The wall is taken as it is given. Give what is left of a corroded one.}
- hazard: soft_soil
  cannot_matter: Scour follows what the bed is made of, and bed_material asks for that.
- hazard: swelling_clay
  cannot_matter: Scour follows what the bed is made of, and bed_material asks for that.
- hazard: running_sand
  cannot_matter: Scour follows what the bed is made of, and bed_material asks for that.
- hazard: boulders
  cannot_matter: Scour follows what the bed is made of, and bed_material asks for that.
- hazard: hard_rock
  cannot_matter: Scour follows what the bed is made of, and bed_material asks for that.
- hazard: mixed_face
  cannot_matter: Scour follows what the bed is made of, and bed_material asks for that.
- hazard: fractured_rock
  cannot_matter: Scour follows what the bed is made of, and bed_material asks for that.
- hazard: made_ground
  cannot_matter: Scour follows what the bed is made of, and bed_material asks for that.
- {hazard: structures, cannot_matter: It bears only on laying the pipe.}
- {hazard: landfill, cannot_matter: It bears only on laying the pipe.}
- {hazard: contamination, cannot_matter: It bears only on laying the pipe.}
- {hazard: ground_gas, cannot_matter: It bears only on laying the pipe.}
- {hazard: ordnance, cannot_matter: It bears only on laying the pipe.}
- {hazard: live_lines, cannot_matter: It bears only on laying the pipe.}
- {hazard: overhead_line, cannot_matter: It bears only on laying the pipe.}
- {hazard: laterals, cannot_matter: It bears only on laying the pipe.}
- {hazard: wells, cannot_matter: It bears only on laying the pipe.}
- {hazard: groundwater, cannot_matter: It bears only on laying the pipe.}
- {hazard: confined_water, cannot_matter: It bears only on laying the pipe.}
