extends: stage
inventory: [{id: rite, steps: "roles, roles, hatch right, signal 1 left, signal 1 alarm, signal 1 right"}]
things:
  - {id: placard, at: [5, 2]}
  - {id: sentry, at: [7, 1]}
  - {id: hatch, at: [2, 1], needs: [left, right], barred_by: alarm}
moves: ability:1:5,2 ability:1:7,1 ability:1:4,1*4 shut
expect:
  events:
    - {text: "Rite: 14 new roles, guards false."}
    - {text: "Rite: 0 new roles, guards true."}
    - {text: "Hatch: needs [true, false], barred by [false]."}
    - {text: "Hatch: needs [true, false], barred by [true]."}
    - {text: "Hatch: needs [true], barred by []."}
    - {text: "Sentry: alarm is true."}
    - {text: "Hatch: shut."}
