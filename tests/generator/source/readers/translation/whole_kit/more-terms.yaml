  ships: bateaux
  lights: lumières
