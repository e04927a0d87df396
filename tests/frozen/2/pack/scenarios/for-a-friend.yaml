needs: [absent-friend]
extends: stage
things: [{id: absent-friend:elk, at: [3, 1]}]
