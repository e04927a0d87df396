needs: [absent-friend]
extends: absent-friend:den
replaces: absent-friend:den
add: {imported: {files: [sprites/dot.png]}}
