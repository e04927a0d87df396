extends: stage
hero: {id: cousin, with: {statuses: [gilded]}}
inventory: [ring]
things: [{terrain: well, at: [2, 1]}]
moves: e wait*20
expect:
  hero: {at: [2, 1], name: Cousin, side: hero, hidden: false, statuses: [gilded]}
  things: [{kind: ring, carried: true, equipped: true}]
