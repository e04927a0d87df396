name: Knack
description: Each scenario gives it triggers of its own.
sprite: dot
carry: ability
