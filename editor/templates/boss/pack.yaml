format: 1
id: boss
name: A boss
version: 0.1.0
description: A great foe that marks its blows, changes its ways and calls for help at half health, and drops a reward.
