format: 1
id: tall-grass
name: Tall Grass
version: 0.1.0
description: Meadows underground, where you and the snakes can hide.
library: tall_grass
