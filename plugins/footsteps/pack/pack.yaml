format: 1
id: footsteps
name: Footsteps
version: 0.1.0
description: Statues that move only behind your back.
library: footsteps
