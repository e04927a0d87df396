name: Tree-marked Scroll
description: A scroll marked with a tree, as yet untried. Reading one names all of its kind.
tags: [scroll-look]
