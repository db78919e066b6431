"""Version 2 could give an adopted kind a slug that the built-in rules or figures have."""

import re

# No file's name gives two hyphens in a row, so these are free in every game.
NEW_SLUGS = {"rules": "rules--json", "figures": "figures--json"}
OLD_SLUGS = {new: old for old, new in NEW_SLUGS.items()}

IN_DECLARATIONS = r'"slug":(?="\w+","label")|"refers_to":|"x-reference":\{[^{}]*"kind":'
IN_REFERENCES = r'"\\u0000(?:number )?ref":\["(?:[^"\\]|\\.)*",'


def with_new_slugs(text: str, where: str) -> str:
    """Of compact JSON. `where` is the pattern of what stands before a slug."""
    return re.sub(f'({where})"(rules|figures)"', lambda m: f'{m[1]}"{NEW_SLUGS[m[2]]}"', text)
