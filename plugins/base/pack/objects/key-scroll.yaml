name: Key-marked Scroll
description: A scroll marked with a key, as yet untried. Reading one names all of its kind.
tags: [scroll-look]
