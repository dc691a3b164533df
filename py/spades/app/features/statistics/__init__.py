"""What outlives a match: statistics, recent hands, daily results, seeds, and their backup."""
