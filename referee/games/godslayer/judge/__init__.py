"""Was that turn legal?"""
