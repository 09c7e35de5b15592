export const GEOMETRY = []
