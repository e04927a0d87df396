name: Great Door
description: Its key is with whoever rules here.
behaviours: [{id: door, key: great-key}]
