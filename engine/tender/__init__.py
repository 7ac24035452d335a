"""A tender: the questions for a bidder, and the bids laid over one site."""
