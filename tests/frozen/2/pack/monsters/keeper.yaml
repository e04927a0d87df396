needs: [toll]
extends: toll:keeper
replaces: toll:keeper
description: An old friend of the family.
add: {tags: [patched]}
