language-name = Deutsch
a-ring-9caeeac2 = Ein Ring
blue-flask-65dccd15 = Blaue Flasche
bring-her-beads-55dcdab2 = { $beads ->
    [one] Bring ihr eine Perle.
   *[other] Bring ihr { $beads } Perlen.
}
