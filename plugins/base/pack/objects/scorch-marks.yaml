name: Scorch Marks
description: Something has burnt here more than once. Wait beside it to see what.
behaviours: [decor]
