export const OPERATIONS = []
