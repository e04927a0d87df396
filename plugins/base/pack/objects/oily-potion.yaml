name: Oily Potion
description: Something slick in a stoppered horn, as yet untried. Drinking one names all of its kind.
tags: [potion-look]
