name: Locked Door
description: Takes a key.
tags: [door]
behaviours: [{id: door, key: key}]
