name: Boulder
description: Too heavy to move.
behaviours: [{id: decor, solid: true}]
