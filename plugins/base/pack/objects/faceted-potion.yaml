name: Faceted Potion
description: Something violet in a cut gem, as yet untried. Drinking one names all of its kind.
tags: [potion-look]
