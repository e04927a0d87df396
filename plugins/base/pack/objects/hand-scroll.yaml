name: Hand-marked Scroll
description: A scroll marked with a hand, as yet untried. Reading one names all of its kind.
tags: [scroll-look]
