format: 1
id: blink-bat
name: Blink Bat
version: 0.1.0
description: A bat that is never where you hit it.
library: blink_bat
