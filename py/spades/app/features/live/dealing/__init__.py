"""Dealing without a dealer, the log of a hand, the check afterward, and the score sheet."""
