name: Snake-marked Scroll
description: A scroll marked with a snake, as yet untried. Reading one names all of its kind.
tags: [scroll-look]
