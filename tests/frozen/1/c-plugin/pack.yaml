format: 1
id: shell
name: Shell
version: 1.0.0
library: shell
