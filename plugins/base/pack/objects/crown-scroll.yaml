name: Crown-marked Scroll
description: A scroll marked with a crown, as yet untried. Reading one names all of its kind.
tags: [scroll-look]
