"""What is the rule?"""
