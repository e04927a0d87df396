name: Crescent Potion
description: Something blue in a moon of glass, as yet untried. Drinking one names all of its kind.
tags: [potion-look]
