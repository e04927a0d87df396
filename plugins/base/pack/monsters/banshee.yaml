name: Banshee
description: Her wail enrages her friends, and her stare saps your strength.
advice: "Get past her guard and kill her first: she is frail."
tags: [undead, spirit]
depths: [7, 9]
weight: 4
health: [19, 24]
strength: 6
speed: 9
verbs: [chills]
strategy: {id: rally, then: {id: hex, status: weakened, rest: 14}}
body: flier
behaviours: [{id: company, brings: [shield-skeleton]}]
immune: [poison]
senses: {}
