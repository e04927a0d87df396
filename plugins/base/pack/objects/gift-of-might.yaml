name: Gift of Might
description: Raises strength by 2, for good.
sprite: gauntlet
behaviours: [{id: boost, stat: strength, amount: 2}]
