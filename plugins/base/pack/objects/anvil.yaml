name: Anvil
description: For gold, it adds 1 to a weapon's damage or to what an armour stops. Each step costs more.
behaviours: [anvil]
