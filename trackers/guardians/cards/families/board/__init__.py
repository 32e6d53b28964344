"""Cards that change Terrain, Strongholds, Upgrades, Accessories or Standard Bearers."""
