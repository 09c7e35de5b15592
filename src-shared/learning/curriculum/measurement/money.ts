// Counting money, paying with it, and stories about it.
import type { Random } from '../../../random.ts'
import type { Coins } from '../../figures/manipulatives/coins.ts'
import { drawUntil, run, unround } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import { building, type NumberDraft, type WorkedStep } from '../../questions/draft.ts'
import type { Misconception } from '../../questions/misconceptions.ts'
import { subtractByPlace } from '../methods/subtracting.ts'
import { cast } from '../things.ts'
import { when } from './errors.ts'
import { part, whole } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('family-money')
const stories = skillsSection('money-stories').phrase

const DOLLAR = 100
const COINS = [25, 10, 5, 1]

const largestFirst = (cents: readonly number[]) => cents.toSorted((a, b) => b - a)
const laidOut = (laid: readonly number[], counted = 0): Coins => ({ kind: 'coins', laid, counted })
const several = (count: number, worth: number) => run(worth, count, 0)

/** The fewest pieces that make an amount. */
function fewestFor(cents: number, kinds: readonly number[]): number[] {
  const worth = kinds.find((kind) => kind <= cents)
  return worth ? [worth, ...fewestFor(cents - worth, kinds)] : []
}

/** Each kind in turn, with the running totals that it brings and how many pieces are counted by then. */
function byKind(sorted: readonly number[], per = 1) {
  const totals = sorted.map((_, at) => sum(sorted.slice(0, at + 1)) / per)
  return [...new Set(sorted)].map((worth) => {
    const [from, upTo] = [sorted.indexOf(worth), sorted.lastIndexOf(worth) + 1]
    const values = {
      worth,
      each: worth / per,
      count: upTo - from,
      totals: totals.slice(from, upTo).join(', '),
    }
    return { upTo, values }
  })
}

/** `per` is 100 for counting in dollars. */
const countingUp = (sorted: readonly number[], per = 1): WorkedStep[] =>
  byKind(sorted, per).map(({ upTo, values }, at) => ({
    say: phrase(at === 0 ? 'start' : 'then', {
      ...values,
      worth: phrase(per === 1 ? 'worth' : 'bill', values),
    }),
    show: laidOut(sorted, upTo),
  }))

const handful = (random: Random, kinds: readonly number[], count: number) =>
  drawUntil(
    () => run(0, count).map(() => random.pick(kinds)),
    (drawn) => drawn.includes(Math.max(...kinds)) && new Set(drawn).size > 1,
  )

function twoKinds(random: Random): NumberDraft {
  const [large = 10, small = 1] = largestFirst(random.shuffle(COINS).slice(0, 2))
  const [larges, smalls] = [random.int(2, large === 25 ? 2 : 4), random.int(2, 4)]
  const [first, second] = [larges * large, smalls * small]
  const laid = [...several(larges, large), ...several(smalls, small)]
  const values = {
    ...cast(random),
    first: phrase('coins', { count: larges, worth: large }),
    second: phrase('coins', { count: smalls, worth: small }),
  }
  const added = (...amounts: number[]) => `${amounts.join(' + ')} = ?`
  return {
    words: stories('has', values),
    answer: first + second,
    unit: '¢',
    spacing: small === 1 ? 1 : 5,
    story: {
      // Coin by coin, since finding what each kind comes to is the child's work.
      structure: whole(
        laid.map((worth) => part(1, `${worth}¢`, worth === small ? 'second' : undefined)),
        '?',
      ),
      equation: added(first, second),
      others: [['coins-counted', added(larges, smalls)], added(large, small)],
    },
    mistakes: [['coins-counted', laid.length]],
    hint: stories('hasHint'),
    model: laidOut(laid),
    workedSteps: countingUp(laid),
  }
}

/** What is left of some coins or of a dollar, found by counting up from the price. */
function spending(random: Random, isDollar: boolean): NumberDraft {
  const [worth, count] = random.chance(0.5) ? [25, random.int(2, 3)] : [10, random.int(4, 9)]
  const had = isDollar ? DOLLAR : worth * count
  // Taking the number of coins from the price must not happen to give the answer.
  const price = drawUntil(
    () => unround(random, [11, had - 6]),
    (drawn) => drawn - count !== had - drawn,
  )
  const answer = had - price
  const change = fewestFor(answer, [10, 5, 1]).toReversed()
  const small = change.filter((coin) => coin < 10)
  const totals = change.map((_, at) => price + sum(change.slice(0, at + 1)))
  const values = {
    ...cast(random),
    coins: phrase('coins', { count, worth }),
    had,
    price,
    answer,
    ones: sum(small),
    tens: answer - sum(small),
    reached: price + sum(small),
  }
  const structure = whole([part(price, `${price}¢`, 'takenAway'), part(answer, '?')], `${had}¢`)
  return {
    words: stories(isDollar ? 'dollar' : 'spends', values),
    answer,
    unit: '¢',
    spacing: random.pick([1, 5]),
    story: {
      structure,
      equation: `${had} − ${price} = ?`,
      others: [['added-instead', `${had} + ${price} = ?`], `${price} − ${isDollar ? 1 : count} = ?`],
    },
    mistakes: [
      ['added-instead', had + price],
      ...when(isDollar, ['both-columns-to-ten', answer + 10]),
      ...when(!isDollar, ...(subtractByPlace(had, price).mistakes ?? [])),
    ],
    hint: stories(isDollar ? 'dollarHint' : 'spendsHint', values),
    errorHints: { 'added-instead': stories('less') },
    model: structure,
    workedSteps: [
      isDollar
        ? stories('hundred')
        : stories('total', { ...values, totals: run(worth, count, worth).join(', ') }),
      ...(small.length > 0 && small.length < change.length
        ? [
            { say: stories('toTens', values), show: laidOut(small) },
            { say: stories('tens', values), show: laidOut(change, change.length) },
          ]
        : [
            {
              say: stories('countUp', { ...values, totals: totals.join(', ') }),
              show: laidOut(change, change.length),
            },
          ]),
    ],
  }
}

export const MONEY = [
  defineSkill({
    id: 'count-coins',
    grade: '2',
    standards: ['2.MD.C.8'],
    focus: 'measurement',
    prerequisites: ['skip-count', 'add-ones-or-tens'],
    sticker: 'pig-face',
    compact: 'slow',
    write({ random, step, by, within, say }) {
      const isBills = step === 3 && random.chance(0.3)
      const kinds = isBills
        ? [500, DOLLAR]
        : by(
            random.pick([
              [10, 1],
              [10, 5, 1],
            ]),
            COINS,
            COINS,
          )
      const pieces = drawUntil(
        () => handful(random, kinds, isBills ? random.int(3, 6) : within([3, 6], [4, 6], [3, 4])),
        (drawn) => isBills || sum(drawn) < DOLLAR,
      )
      const cents = step === 3 && !isBills ? [DOLLAR, ...pieces] : pieces
      const [sorted, per] = [largestFirst(cents), isBills ? DOLLAR : 1]
      return {
        words: say(isBills ? 'dollars' : 'ask'),
        figure: { kind: 'coins', cents: step === 3 ? cents : sorted },
        answer: sum(cents) / per,
        unit: isBills ? '$' : '¢',
        spacing: isBills ? 1 : random.pick([1, 5]),
        mistakes: [
          ['coins-counted', cents.length],
          ...when(step === 3 && !isBills, ['wrong-unit-size', sum(pieces) + 1]),
        ],
        hint: say(isBills ? 'billsHint' : step === 3 ? 'dollarHint' : 'coinsHint'),
        errorHints: {
          'wrong-unit-size': say('dollarHint'),
          ...(isBills && { 'coins-counted': say('eachBill') }),
        },
        model: laidOut(sorted),
        workedSteps: countingUp(sorted, per),
      }
    },
  }),
  defineSkill({
    id: 'pay-with-coins',
    grade: '2',
    standards: ['2.MD.C.8'],
    focus: 'measurement',
    prerequisites: ['count-coins'],
    sticker: 'credit-card',
    write({ random, by, say }) {
      const purse = by([10, 5, 1], COINS, [DOLLAR, ...COINS])
      const price = drawUntil(
        () => unround(random, by([11, 59], [26, 99], [106, 289])),
        (cents) => new Set(fewestFor(cents, purse)).size > 1 && fewestFor(cents, purse).length <= 7,
      )
      const paying = (laid: readonly number[]): Coins => ({ kind: 'coins', laid, purse })
      const paid = (cents: number) => paying(fewestFor(cents, purse))
      const right = fewestFor(price, purse)
      const [dollars, cents] = [Math.floor(price / DOLLAR), price % DOLLAR]
      const backward = 10 * (price % 10) + Math.floor(price / 10)
      const [near, far] = [random.pick([-1, 1]), random.pick([-5, 5, 10])]
      const reversed: [Misconception, Coins][] =
        price < DOLLAR && Math.abs(backward - price) > 11 && backward < 60
          ? [['digits-reversed', paid(backward)]]
          : []
      return {
        words: say(dollars > 0 ? 'payDollars' : 'pay', { dollars, cents }),
        ...building(paying([]), paying(right), [
          ...reversed,
          ...[near, far, near + far].map((off) => paid(price + off)),
        ]),
        hint: say('biggest', { price }),
        workedSteps: [
          ...(dollars > 0 ? [say('inCents', { dollars, cents, price })] : []),
          ...byKind(right).map(({ upTo, values }, at) => ({
            say: say(at === 0 ? 'first' : 'next', {
              ...values,
              price,
              missing: price - sum(right.slice(0, upTo - values.count)),
              coins: phrase('coins', values),
            }),
            show: { ...paying(right.slice(0, upTo)), counted: upTo },
          })),
        ],
      }
    },
  }),
  defineSkill({
    id: 'money-stories',
    grade: '2',
    standards: ['2.MD.C.8'],
    focus: 'measurement',
    prerequisites: ['count-coins', 'subtract-within-100'],
    sticker: 'dollar-banknote',
    write: ({ random, step }) => (step === 1 ? twoKinds(random) : spending(random, step === 3)),
  }),
]
