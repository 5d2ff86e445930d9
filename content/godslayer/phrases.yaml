runes: Gain {{ n }}[rune].
strength: Gain {{ n }}[strength].
honour: Gain {{ n }}[honour].
