name: Twisted Potion
description: Something thin in a crooked bottle, as yet untried. Drinking one names all of its kind.
tags: [potion-look]
