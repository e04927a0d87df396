name: Ash
description: There is nothing left here to burn.
colour: "#55505e"
