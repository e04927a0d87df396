name: Key
description: Opens one chest or locked door.
carry: pouch
