aunt-a8182011 = Tante
