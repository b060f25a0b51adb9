"""What the tools are made of."""

from modelling import Material

BAKELITE = Material("#34303a", roughness=0.25)
BRASS = Material("#e2b055", roughness=0.35, metallic=0.45)
CHROME = Material("#d5d8dc", roughness=0.3, metallic=0.4)
CORK = Material("#a87848")
CREAM = Material("#efe6ce", roughness=0.6)
ENAMEL = Material("#6f8a78", roughness=0.4)
LEATHER = Material("#7a3f26", roughness=0.6)
RED = Material("#b8352e", roughness=0.3)
WALNUT = Material("#5c3a26", roughness=0.5)
