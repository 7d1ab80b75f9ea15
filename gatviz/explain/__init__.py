"""What is said about numbers: rounding, sentences, arithmetic and headings."""
