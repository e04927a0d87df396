needs: [absent-friend]
extends: absent-friend:tiles
replaces: absent-friend:tiles
add: {imported: {files: [slate.png]}}
