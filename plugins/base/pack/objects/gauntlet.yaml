name: Gauntlet
description: Raises strength by 1, for good.
depths: [1, 99]
weight: 2
behaviours: [{id: boost, stat: strength}]
