name: Grille
description: You can see through it, and that is all.
sprite: gate
behaviours: [{id: decor, solid: true}]
