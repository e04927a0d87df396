name: Great Door
description: Its key is with whoever rules here.
tags: [door]
behaviours: [{id: door, key: great-key}]
