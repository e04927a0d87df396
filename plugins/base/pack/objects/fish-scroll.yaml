name: Fish-marked Scroll
description: A scroll marked with a fish, as yet untried. Reading one names all of its kind.
tags: [scroll-look]
