name: Great Key
description: Opens the Great Door of this depth.
carry: pouch
