name: Gauntlet
description: Raises strength by 1, for good.
depths: [1, 99]
weight: 1
behaviours: [{id: boost, stat: strength}]
