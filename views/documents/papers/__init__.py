"""One description of each document, from which both the page and the Word file are made."""
