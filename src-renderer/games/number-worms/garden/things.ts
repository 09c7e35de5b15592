// What can grow in the garden, what earns it, and where it stands. Saves hold the ids: never change them.
import { SPOTS, starsInOrder, type Save } from '../save.ts'

const STARTERS = { appleTree: 10, house: 14, pond: 28, flowers: 25 } as const
const BY_LEVEL = [
  'drum',
  'windmill',
  'trampoline',
  'orangeTree',
  'xylophone',
  'swing',
  'fountain',
  'snail',
  'birdhouse',
  'plumTree',
  'rocket',
  'rainbow',
] as const
/** Twice over, in two colourings. With the rest, that is one thing for every spot. */
const BY_STICKER = [
  'sunflower',
  'tulips',
  'toadstool',
  'bush',
  'carrots',
  'beehive',
  'pumpkin',
  'pine',
  'cabbage',
  'lantern',
  'tree',
  'wateringCan',
] as const
const PLANTS = 2 * BY_STICKER.length
const MOST_GROWTH = 3

export type Kind = keyof typeof STARTERS | (typeof BY_LEVEL)[number] | (typeof BY_STICKER)[number]

export interface Thing {
  id: string
  kind: Kind
  isSecond: boolean
  /** Once every plant has come, each sticker makes one of them bigger. */
  growth: number
  /** Null while it is in the basket. */
  spot: number | null
}

const plantAt = (index: number) => BY_STICKER[index % BY_STICKER.length] ?? 'sunflower'

/** Two stations may have put two things on one spot. The later one is then in the basket. */
export function thingsOf(save: Save, stickers: number): Thing[] {
  const plain = { isSecond: false, growth: 0, spot: null }
  const stars = starsInOrder(save)
  const earned: Thing[] = [
    ...(['appleTree', 'house', 'pond', 'flowers'] as const).map((kind) => ({
      ...plain,
      id: kind,
      kind,
      spot: STARTERS[kind],
    })),
    ...BY_LEVEL.filter((_, index) => stars[index]).map((kind) => ({ ...plain, id: kind, kind })),
    ...Array.from({ length: Math.min(stickers, PLANTS) }, (_, index) => {
      const [kind, isSecond] = [plantAt(index), index >= BY_STICKER.length]
      const growth = Math.min(MOST_GROWTH, Math.floor((stickers - index - 1) / PLANTS))
      return { id: isSecond ? `${kind}-2` : kind, kind, isSecond, growth, spot: null }
    }),
  ]
  const taken = new Set<number | null>()
  return earned.map((thing) => {
    const { spot } = save.garden[thing.id] ?? thing
    const isFree = !taken.has(spot)
    taken.add(spot)
    return { ...thing, spot: isFree ? spot : null }
  })
}

/** What the next level and the next sticker would grow. */
export function stillToEarn(save: Save, stickers: number): { kind: Kind; level: number | null }[] {
  const next = starsInOrder(save).indexOf(0)
  const toy = BY_LEVEL[next]
  return [
    ...(toy ? [{ kind: toy, level: next + 1 }] : []),
    ...(stickers < PLANTS ? [{ kind: plantAt(stickers), level: null }] : []),
  ]
}

/** Whatever stood there changes places with it, so nothing is ever lost. */
export function moved(save: Save, things: readonly Thing[], thing: Thing, spot: number | null): Save {
  const other = things.find((each) => spot !== null && each.spot === spot && each.id !== thing.id)
  const to = ({ id }: Thing, place: number | null) => ({
    [id]: { spot: place, moves: (save.garden[id]?.moves ?? 0) + 1 },
  })
  // One that lost its spot in a merge must not come back to it unasked.
  const ousted = things.filter(
    ({ id, spot: now }) => now === null && typeof save.garden[id]?.spot === 'number',
  )
  const changes = [
    ...ousted.map((each) => to(each, null)),
    ...(other ? [to(other, thing.spot)] : []),
    to(thing, spot),
  ]
  return { ...save, garden: changes.reduce((garden, change) => ({ ...garden, ...change }), save.garden) }
}

export const spotBeside = (spot: number, x: number, y: number) =>
  (((spot % SPOTS.across) + x + SPOTS.across) % SPOTS.across) +
  ((Math.floor(spot / SPOTS.across) + y + SPOTS.down) % SPOTS.down) * SPOTS.across
