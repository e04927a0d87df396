needs: [absent-friend]
extends: absent-friend:elk
replaces: absent-friend:elk
health: 20
