// An equation as a balance. It stays level only while the same is done to both sides.
import { term } from '../../math/expressions.ts'
import { decimalPlaces, exact, written } from '../../math/numbers.ts'

/** A negative count is drawn as balloons, which lift. */
export interface Pan {
  /** How many boxes, each holding the unknown. Up to 9. */
  boxes: number
  /** Each is a weight with its number on it. */
  weights: readonly number[]
}

export interface Balance {
  kind: 'balance'
  left: Pan
  right: Pan
  /** What is on the boxes. */
  unknown: 'x' | '?'
  /** What a box really weighs. It decides the tilt, and is not shown. */
  boxWeight: number
  /** What has been done to the other pan, and is still to be done to this one. */
  owed?: { side: Side; change: Change }
}

export type Side = 'left' | 'right'

/** Takes off so many boxes or so much weight, or keeps one of so many equal shares. */
export interface Change {
  kind: 'boxes' | 'weight' | 'shares'
  amount: number
}

/** To `gather` melts each pan's weights into one. */
export type BalanceMove = { side: Side | 'both'; change: Change } | 'gather'

const MOST_BOXES = 9

const weightOf = ({ weights }: Pan) => weights.reduce((total, weight) => total.add(weight), exact(0))
const asWeights = (...weights: number[]) => weights.filter((weight) => weight !== 0)

const hasBalloons = ({ boxes, weights }: Pan) => Math.min(boxes, ...weights) < 0
const gathered = (pan: Pan): Pan => ({ ...pan, weights: asWeights(weightOf(pan).valueOf()) })

function changed(pan: Pan, { kind, amount }: Change): Pan {
  if (kind === 'boxes') return { ...pan, boxes: pan.boxes - amount }
  if (kind === 'shares')
    return { boxes: pan.boxes / amount + 0, weights: asWeights(weightOf(pan).div(amount).valueOf()) }
  const { weights } = pan
  const from = weights.includes(amount)
    ? weights.indexOf(amount)
    : weights.findIndex((each) => each / amount > 1)
  if (from < 0) return { ...pan, weights: asWeights(weightOf(pan).sub(amount).valueOf()) }
  const less = weights.map((each, index) => (index === from ? exact(each).sub(amount).valueOf() : each))
  return { ...pan, weights: asWeights(...less) }
}

/** It must leave whole boxes that fit on the pans, and weights that can be written. Before `x`, there are no balloons. */
function canBeMade({ left, right, unknown }: Balance, change: Change): boolean {
  return [left, right].every((pan) => {
    const after = changed(pan, change)
    if (unknown === '?' && !hasBalloons(pan) && hasBalloons(after)) return false

    if (change.kind === 'boxes') return Math.abs(after.boxes) <= MOST_BOXES
    if (change.kind === 'weight') return true
    const share = weightOf(pan).div(change.amount)
    return pan.boxes % change.amount === 0 && !written(share).includes('/') && decimalPlaces(share) <= 2
  })
}

/** A change to one pan is owed to the other, and until it is paid any move pays it. */
export function afterBalanceMove(balance: Balance, move: BalanceMove): Balance {
  const { owed, ...settled } = balance
  const { left, right } = balance
  if (owed) return { ...settled, [owed.side]: changed(balance[owed.side], owed.change) }
  if (move === 'gather')
    return left.weights.length > 1 || right.weights.length > 1
      ? { ...balance, left: gathered(left), right: gathered(right) }
      : balance
  const { side, change } = move
  if (change.amount === 0 || !canBeMade(balance, change)) return balance
  if (side === 'both') return { ...balance, left: changed(left, change), right: changed(right, change) }
  return {
    ...balance,
    [side]: changed(balance[side], change),
    owed: { side: side === 'left' ? 'right' : 'left', change },
  }
}

/** The changes that bring a box nearer to standing alone. */
export function usefulChanges(balance: Balance): Change[] {
  const { left, right } = balance
  const boxesFirst = left.boxes * right.boxes === 0 ? left.boxes !== 0 : left.boxes >= right.boxes
  const [more, fewer] = boxesFirst ? [left, right] : [right, left]
  const weights = more.boxes === 0 ? [...left.weights, ...right.weights].sort((a, b) => a - b) : more.weights
  const isBare = fewer.boxes === 0 && weights.every((weight) => weight === 0)
  const changes: Change[] = [
    { kind: 'boxes', amount: fewer.boxes },
    ...[...new Set(weights)].slice(0, 2).map((amount) => ({ kind: 'weight', amount }) as const),
    { kind: 'shares', amount: isBare && more.boxes !== 1 ? more.boxes : 0 },
  ]
  return changes.filter((change) => change.amount !== 0 && canBeMade(balance, change))
}

/** 1 if the left pan is heavier, −1 if the right is, and 0 if they are level. */
export function tiltOf({ left, right, boxWeight }: Balance): number {
  const difference = weightOf(left).sub(weightOf(right)).valueOf() + (left.boxes - right.boxes) * boxWeight
  // A box may weigh a third, which no float holds exactly.
  return Math.abs(difference) < 1e-9 ? 0 : Math.sign(difference)
}

const boxesWritten = (count: number, unknown: Balance['unknown']) =>
  unknown === '?' && Math.abs(count) > 1 ? `${written(count)} × ?` : term(count, unknown)

/** Such as `2x − 3`. */
export function panWritten({ boxes, weights }: Pan, unknown: Balance['unknown']): string {
  const terms = [...(boxes === 0 ? [] : [boxesWritten(boxes, unknown)]), ...weights.map(written)]
  return terms.join(' + ').replaceAll('+ −', '− ') || '0'
}

/** Such as `−2x`, `+3` or `÷4`. */
export function changeWritten({ kind, amount }: Change, unknown: Balance['unknown']): string {
  if (kind === 'shares') return amount < 0 ? `÷(${written(amount)})` : `÷${amount}`
  const size = Math.abs(amount)
  return `${amount < 0 ? '+' : '−'}${kind === 'boxes' ? boxesWritten(size, unknown) : written(size)}`
}
