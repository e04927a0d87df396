name: Moth-marked Scroll
description: A scroll marked with a moth, as yet untried. Reading one names all of its kind.
tags: [scroll-look]
