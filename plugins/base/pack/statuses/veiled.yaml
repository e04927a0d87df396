name: Veiled
description: Is not noticed, and is seen only by a hunter on the next tile. Striking ends it.
sprite: vanish
colour: "#bd97f2"
duration: 7
stealth: 100
triggers:
  - {when: spawned, do: {hide: me}}
  - {when: hit, do: {cure: veiled}}
  - {when: missed, do: {cure: veiled}}
  - {when: ended, do: {reveal: me}}
