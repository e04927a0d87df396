name: Column
description: The tide marks go all the way up.
behaviours: [{id: decor, solid: true}]
