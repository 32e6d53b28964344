"""Cards that hit creatures in the enemy's Combat Hand."""
