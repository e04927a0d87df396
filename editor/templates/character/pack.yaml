format: 1
id: character
name: A character who talks
version: 0.1.0
description: Someone who answers questions, asks a favour, rewards it once and remembers it.
