name: Bell-marked Scroll
description: A scroll marked with a bell, as yet untried. Reading one names all of its kind.
tags: [scroll-look]
