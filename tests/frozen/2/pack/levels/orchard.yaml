extends: garden
name: the Orchard
recipe: {region: orchard}
add: {recipe: {scatter: [{thing: doll}]}}
