"""What the player holds, and holds it with: gloved hands, binoculars and other loose things."""
