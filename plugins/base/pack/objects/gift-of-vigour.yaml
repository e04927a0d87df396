name: Gift of Vigour
description: Raises health by 8, for good.
sprite: heart
behaviours: [{id: boost, stat: health, amount: 8}]
