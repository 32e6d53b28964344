OPTIONS = {
    "milestones": ["briber", "hydrologist", "landshaper", "merchant", "thawer"],
    "awards": ["administrator", "collector", "constructor", "founder", "landscaper"],
}
