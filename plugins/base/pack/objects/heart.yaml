name: Heart
description: Raises health by 4, for good.
depths: [1, 99]
weight: 1
behaviours: [{id: boost, stat: health, amount: 4}]
