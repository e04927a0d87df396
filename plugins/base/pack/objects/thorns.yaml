name: Thorns
description: They scratch whoever walks through.
verbs: [scratch]
behaviours: [{id: decor, hurts: 1}]
reacts: [{to: fire, gone: true, leaves: fire}]
