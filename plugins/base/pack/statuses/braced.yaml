name: Braced
description: A blow with the greatsword does double now.
sprite: poised
colour: "#f4f0e6"
duration: 2
