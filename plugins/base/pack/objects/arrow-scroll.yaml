name: Arrow-marked Scroll
description: A scroll marked with an arrow, as yet untried. Reading one names all of its kind.
tags: [scroll-look]
