format: 1
id: potion
name: A potion
version: 0.1.0
description: A drink that heals a little, and gives a status of its own for a while.
