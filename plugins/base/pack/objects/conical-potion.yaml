name: Conical Potion
description: Something pink in a cone of glass, as yet untried. Drinking one names all of its kind.
tags: [potion-look]
