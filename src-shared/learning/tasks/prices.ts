// Something to pay at a stall, in cents.
import type { Random } from '../../random.ts'
import { formula, type Phrase } from '../../text/phrase.ts'
import { asDollars, decimal } from '../math/numbers.ts'
import { hints, wordings } from './messages.ts'
import type { Task } from './task.ts'

export interface PriceTask extends Task {
  says: Phrase
  /** The kinds of coin and note on offer. There is no end of any. */
  coins: readonly number[]
}

const cents = (amount: number) => `${amount}¢`
const dollars = (amount: number) => `$${asDollars(decimal(amount, 2))}`
const think = (math: string) => hints.phrase('think', { sum: formula(math) })

export const coinName = (amount: number) => (amount < 100 ? cents(amount) : dollars(amount))

type Way = (random: Random) => PriceTask

const plain =
  (skill: string, least: number, most: number, coins: readonly number[]): Way =>
  (random) => {
    const answer = random.int(least, most)
    const says = wordings.phrase('costs', { price: formula(cents(answer)) })
    return {
      skill,
      answer,
      coins,
      says,
      write: cents,
      hint: hints.phrase(most > 10 ? 'largestFirst' : 'matchDots'),
    }
  }

const inDollars = { coins: [500, 100, 25, 10, 5], write: dollars }

const several =
  (skill: string, prices: readonly number[], most: number, purse: Pick<PriceTask, 'coins' | 'write'>): Way =>
  (random) => {
    const [count, each] = [random.int(3, most), random.pick(prices)]
    const price = purse.write(each)
    const says = wordings.phrase('eachCosts', { count, price: formula(price) })
    return { ...purse, skill, says, answer: count * each, hint: think(`${count} × ${price}`) }
  }

const twoThings: Way = (random) => {
  const [first, second] = [5 * random.int(21, 79), 5 * random.int(13, 59)]
  const says = wordings.phrase('twoCost', {
    first: formula(dollars(first)),
    second: formula(dollars(second)),
  })
  const hint = think(`${dollars(first)} + ${dollars(second)}`)
  return { ...inDollars, skill: 'add-decimals', says, answer: first + second, hint }
}

const atARate: Way = (random) => {
  const [each, [known = 3, count = 5]] = [5 * random.int(7, 25), random.shuffle([3, 4, 5, 7])]
  const says = wordings.phrase('atARate', { known, count, price: formula(dollars(known * each)) })
  const hint = think(`${dollars(known * each)} ÷ ${known} = ${dollars(each)}`)
  return { ...inDollars, skill: 'unit-rates', says, answer: count * each, hint }
}

const inASale: Way = (random) => {
  const [price, off] = [100 * random.int(4, 14), random.pick([10, 15, 20, 25, 30, 40])]
  const says = wordings.phrase('inASale', { price: formula(dollars(price)), off: formula(`${off}%`) })
  const hint = think(`${100 - off}% × ${dollars(price)}`)
  return { ...inDollars, skill: 'sales-and-tips', says, answer: (price * (100 - off)) / 100, hint }
}

/** From preschool up. */
const WAYS: readonly (readonly Way[])[] = [
  [plain('count-to-5', 2, 5, [1])],
  [plain('count-to-10', 4, 10, [1])],
  [plain('tens-and-ones', 12, 56, [10, 1])],
  [plain('pay-with-coins', 27, 98, [25, 10, 5, 1])],
  [several('times-stories', [6, 7, 8, 9], 9, { coins: [25, 10, 5, 1], write: cents })],
  [several('measurement-stories', [35, 45, 65, 75, 85], 6, inDollars)],
  [twoThings, several('multiply-decimals', [115, 135, 165, 175, 245], 5, inDollars)],
  [atARate],
  [inASale, atARate],
  [inASale],
]

export const priceTask = (grade: number, random: Random): PriceTask =>
  random.pick(WAYS[grade + 1] ?? [inASale])(random)
