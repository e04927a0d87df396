name: Ringed Potion
description: Something green in a hollow ring, as yet untried. Drinking one names all of its kind.
tags: [potion-look]
