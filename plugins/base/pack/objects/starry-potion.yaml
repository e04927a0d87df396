name: Starry Potion
description: Something golden in a star of glass, as yet untried. Drinking one names all of its kind.
tags: [potion-look]
