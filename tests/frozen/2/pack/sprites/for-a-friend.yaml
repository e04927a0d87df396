needs: [absent-friend]
extends: absent-friend:face
add: {imported: {files: [dot.png]}}
replaces: absent-friend:face
