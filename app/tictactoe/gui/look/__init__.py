"""Colours, strokes, forms and pictures: what every widget shares."""
