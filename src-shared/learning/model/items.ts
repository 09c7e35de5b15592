// A teacher's own question is tallied as a skill would be, under an id of its own, and is never rated.
export const ITEM_PREFIX = 'item-'

export const isItem = (skill: string) => skill.startsWith(ITEM_PREFIX)

/** Each miss has to be outweighed, so one that was missed once needs two right answers. */
export const isItemKnown = (asked: number, right: number) => 2 * right > asked
