"""How did the dice come out?"""
