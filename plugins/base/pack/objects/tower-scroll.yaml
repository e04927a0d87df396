name: Tower-marked Scroll
description: A scroll marked with a tower, as yet untried. Reading one names all of its kind.
tags: [scroll-look]
