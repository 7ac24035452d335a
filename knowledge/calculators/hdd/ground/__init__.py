"""The ground along the bore, from its borings."""
