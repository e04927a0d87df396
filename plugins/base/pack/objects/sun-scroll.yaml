name: Sun-marked Scroll
description: A scroll marked with a sun, as yet untried. Reading one names all of its kind.
tags: [scroll-look]
