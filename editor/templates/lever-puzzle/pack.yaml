format: 1
id: lever-puzzle
name: A lever puzzle
version: 0.1.0
description: A room with three levers, a sign that tells which to pull, and a prize behind a gate.
