name: Moon-marked Scroll
description: A scroll marked with a moon, as yet untried. Reading one names all of its kind.
tags: [scroll-look]
