/** The games' folders, in the order of the start screen. */
export const GAME_IDS = ["mars", "guardians", "insecta", "godzilla"] as const;
