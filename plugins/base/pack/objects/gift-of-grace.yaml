name: Gift of Grace
description: Raises speed by 3, for good.
sprite: feather
behaviours: [{id: boost, stat: speed, amount: 3}]
