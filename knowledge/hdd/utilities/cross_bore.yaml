# A pipe left through a sewer. Nothing shows at the time.
defaults: {source: judgement, grade: judgement}

facts:
- {id: laterals_unseen, kind: exposure, says: The sewer connections along the path have not been found,
   otherwise: Any sewer connections along the path have been found}
- id: laterals_untraced
  kind: condition
  says: The bore would pass among sewer laterals that are not traced
  otherwise: Any sewer laterals are traced, or come under the hold point for a live line
  remedy: Trace every lateral with its depth before drilling, and run a camera through them after pullback.

rules:
- id: laterals_are_on_no_plan
  when: {not: laterals_traced}
  then: laterals_unseen
  because: House connections are seldom mapped or marked, and the driller does not feel the head pass through one.
  examples:
    fires: {laterals_traced: no}
    silent: {laterals_traced: yes}

# A gas, fuel or power line has a hold point for this.
- id: any_pipe_can_block_a_lateral
  when: {all: [laterals_unseen, {pipe_product: [water, sewer, telecom, other]}]}
  then: laterals_untraced
  because: >-
    Whatever it carries, a pipe through a lateral backs sewage up into the house, and is cut when the drain is cleared.
  examples:
    fires: {laterals_unseen: yes, pipe_product: telecom}
    silent: {laterals_unseen: no, pipe_product: telecom}

- id: cutter_meets_live_pipe
  when: {pipe_product: [gas, fuel, power]}
  then: {event: cross_bore, cost: 5, safety: 4}
  because: Years later the sewer blocks, and the cutter that is sent to clear it opens the pipe beside a house.
  examples:
    fires: {pipe_product: gas}
    silent: {pipe_product: telecom}
