name: Milky Potion
description: Something white in a jug, as yet untried. Drinking one names all of its kind.
tags: [potion-look]
