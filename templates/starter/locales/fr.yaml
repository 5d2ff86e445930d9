# Words that recur, translated once for every card. This file can also replace any word that pnp prints itself.
terms:
  Lamp: Lampe
  Ship: Bateau
  Weather: Météo
