export const MAX_CREATOR_KEY = 200;
