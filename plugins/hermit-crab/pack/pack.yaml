format: 1
id: hermit-crab
name: Hermit Crab
version: 0.1.0
description: A crab that wastes your blows while its friends close in.
library: hermit_crab
