name: Skull-marked Scroll
description: A scroll marked with a skull, as yet untried. Reading one names all of its kind.
tags: [scroll-look]
