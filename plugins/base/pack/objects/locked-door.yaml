name: Locked Door
description: Takes a key.
behaviours: [{id: door, key: key}]
