export const MEASUREMENT = []
