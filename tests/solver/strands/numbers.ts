export const NUMBERS = []
