format: 1
id: hermit-crab
name: Hermit Crab
version: 0.2.0
description: A crab that wastes your blows while its friends close in.
library: hermit_crab
variables:
  - {id: shell, name: Shell, description: The damage that it can still take in hiding., colour: "#e8b796"}
