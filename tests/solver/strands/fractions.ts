export const FRACTIONS = []
