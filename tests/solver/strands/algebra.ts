export const ALGEBRA = []
