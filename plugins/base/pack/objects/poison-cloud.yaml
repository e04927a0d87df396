name: Poison Cloud
description: It poisons whoever breathes it, and soon thins.
behaviours: [{id: hazard, status: poison, lasts: [4, 6], airborne: true}]
