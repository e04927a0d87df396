name: Layered Potion
description: Stripes in a tall tube, as yet untried. Drinking one names all of its kind.
tags: [potion-look]
