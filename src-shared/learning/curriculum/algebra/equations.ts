// Finding x.
import type { Phrase } from '../../../text/phrase.ts'
import { working } from '../../figures/written-methods/working.ts'
import { equation, linear, plus, term } from '../../math/expressions.ts'
import {
  decimal,
  drawPair,
  eitherSign,
  exact,
  ratio,
  twoDifferent,
  unround,
  written,
  type Exact,
} from '../../math/numbers.ts'
import type { NumberDraft, WorkedStep } from '../../questions/draft.ts'
import { balanceOf, balancing, equationOf, type Side } from './balancing.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('family-equations')
const { phrase: system } = skillsSection('two-equations')

const solving = (left: Side, right: Side, x: Exact) => ({
  words: phrase('solve'),
  math: equationOf(left, right),
  answer: x,
  ...balancing(left, right, x),
})

const notAlone = (what: string) => ({ 'stopped-early': phrase('notAlone', { term: what }) })

interface System {
  lines: readonly [string, string]
  hint: Phrase
  /** Says how y is got rid of, which leaves so many times x. */
  reason: (result: string) => Phrase
  times: number
  /** From x to y. */
  back: readonly WorkedStep[]
}

function solvingBoth(
  { lines, hint, reason, times, back }: System,
  letter: 'x' | 'y',
  x: number,
  y: number,
): NumberDraft {
  const [left, right]: readonly [Side, Side] = [
    [times, 0],
    [0, times * x],
  ]
  return {
    words: system('ask', { letter }),
    math: lines.join('\n'),
    answer: letter === 'x' ? x : y,
    mistakes:
      letter === 'x'
        ? [
            ['other-part', y],
            ['stopped-early', times * x],
          ]
        : [['other-part', x]],
    hint,
    errorHints: { 'other-part': system('otherLetter', { letter }), ...notAlone(term(times)) },
    model: working(...lines),
    workedSteps: [
      { say: reason(equationOf(left, right)), show: balanceOf(left, right, x) },
      ...balancing(left, right, x).workedSteps,
      ...(letter === 'y' ? back : []),
    ],
  }
}

/** Finds y from `x + times × y`, once x is known. */
function backToY(times: number, x: number, y: number): WorkedStep[] {
  const lines = [
    `${written(x)}${plus(times, 'y')} = ${written(x + times * y)}`,
    `${term(times, 'y')} = ${written(times * y)}`,
    `y = ${written(y)}`,
  ] as const
  const said = [
    system('back', { x, result: lines[0] }),
    system('alone', { x, result: lines[1] }),
    ...(times > 1 ? [phrase('divide', { amount: times, result: lines[2] })] : []),
  ]
  return said.map((say, at) => ({ say, show: working(...lines.slice(0, at + 1)) }))
}

export const EQUATIONS = [
  defineSkill({
    id: 'one-step-equations',
    grade: '6',
    standards: ['6.EE.B.7'],
    focus: 'algebra',
    prerequisites: ['missing-factors', 'substitute'],
    sticker: 'unlocked',
    compact: 'slow',
    write({ random, step, by }) {
      const x = by(exact(random.int(6, 45)), exact(random.int(4, 15)), decimal(unround(random, [11, 59]), 1))
      const isSum = step === 1 || (step === 3 && random.chance(0.5))
      const [times, added] = isSum
        ? [1, decimal(unround(random, [7, 39]), by(0, 0, 1))]
        : [random.int(3, by(9, 9, 5)), 0]
      const total = x.mul(times).add(added)
      const draft = solving([times, added], [0, total], x)
      return {
        ...draft,
        spacing: decimal(1, by(0, 0, 1)),
        mistakes: isSum
          ? [['not-undone', total.add(added)]]
          : [
              ['subtracted-to-divide', total.sub(times)],
              ['not-undone', total.mul(times)],
            ],
        errorHints: { 'subtracted-to-divide': phrase('notSubtracted', { term: term(times), times }) },
        workedSteps: [phrase('level'), ...draft.workedSteps],
      }
    },
  }),
  defineSkill({
    id: 'two-step-equations',
    grade: '7',
    standards: ['7.EE.B.4'],
    focus: 'algebra',
    prerequisites: ['one-step-equations', 'divide-signed-numbers'],
    sticker: 'locked-with-key',
    compact: 'slow',
    write({ random, step }) {
      const sign = (size: number) => (step === 1 ? size : eitherSign(random, size))
      const [times, constant, x] = [random.int(2, 6), sign(random.int(1, 9)), sign(random.int(2, 9))]
      if (step === 3) {
        const amount = eitherSign(random, times)
        const [inside, total] = [linear(1, constant), amount * (x + constant)]
        const expanded = solving([amount, amount * constant], [0, total], x)
        return {
          ...expanded,
          math: `${amount}(${inside}) = ${total}`,
          least: 'any',
          mistakes: [
            ['stopped-early', x + constant],
            ['not-undone', x + 2 * constant],
            ['part-not-multiplied', ratio(total - constant, amount)],
          ],
          hint: phrase('groupHint', { times: amount }),
          errorHints: { ...notAlone(inside), 'part-not-multiplied': phrase('bothTerms') },
          workedSteps: [phrase('expand', { times: amount, result: expanded.math }), ...expanded.workedSteps],
        }
      }
      const total = times * x + constant
      return {
        ...solving([times, constant], [0, total], x),
        least: step === 1 ? undefined : 'any',
        mistakes: [
          ['stopped-early', times * x],
          ['not-undone', ratio(total + constant, times)],
          ['sign-mistaken', -x],
        ],
        errorHints: notAlone(term(times)),
      }
    },
  }),
  defineSkill({
    id: 'x-on-both-sides',
    grade: '8',
    standards: ['8.EE.C.7'],
    focus: 'algebra',
    prerequisites: ['two-step-equations', 'simplify-with-signs'],
    sticker: 'person-juggling-medium',
    compact: 'slow',
    write({ random, step }) {
      const [a, c] = drawPair(
        () => random.int(3, 8),
        () => random.int(1, 6),
        (m, n) => m > n,
      )
      const sign = (size: number) => (step === 1 ? size : eitherSign(random, size))
      const [x, inside] = [sign(random.int(2, 8)), sign(random.int(1, step === 3 ? 4 : 9))]
      const b = step === 3 ? a * inside : inside
      const d = (a - c) * x + b
      const draft: NumberDraft = {
        ...solving([a, b], [c, d], x),
        least: 'any',
        mistakes: [
          ['not-undone', ratio(d - b, a + c)],
          ['not-undone', ratio(d + b, a - c)],
          ['sign-mistaken', -x],
          ['stopped-early', d - b],
          ['part-not-multiplied', ratio(d - inside, a - c)],
        ],
        errorHints: { ...notAlone(term(a - c)), 'part-not-multiplied': phrase('bothTerms') },
      }
      if (step < 3) return draft
      return {
        ...draft,
        math: `${a}(${linear(1, inside)}) = ${linear(c, d)}`,
        hint: phrase('expandHint', { times: a, amount: term(c) }),
        workedSteps: [
          phrase('expand', { times: a, result: equationOf([a, b], [c, d]) }),
          ...draft.workedSteps,
        ],
      }
    },
  }),
  defineSkill({
    id: 'two-equations',
    grade: '8',
    standards: ['8.EE.C.8'],
    focus: 'algebra',
    prerequisites: ['x-on-both-sides'],
    sticker: 'crossed-flags',
    write({ random, step }) {
      const [x, y] = twoDifferent(() =>
        step === 3 ? eitherSign(random, random.int(1, 8)) : random.int(2, 10),
      )
      const [a, b] = [random.int(2, 5), random.int(2, 3)]
      const letter = random.pick(['x', 'y'] as const)
      const total = (value: number) => ` = ${written(value)}`
      if (step === 1)
        return solvingBoth(
          {
            lines: [`x + y${total(x + y)}`, `x − y${total(x - y)}`],
            hint: system('addHint'),
            reason: (result) => system('added', { result }),
            times: 2,
            back: backToY(1, x, y),
          },
          letter,
          x,
          y,
        )
      if (step === 2) {
        const [result, product] = [`y = ${a} × ${x}`, equation(a, '×', x)]
        return solvingBoth(
          {
            lines: [`y = ${term(a)}`, `x + y${total(x + a * x)}`],
            hint: system('substituteHint', { term: term(a) }),
            reason: (left) => system('substituted', { term: term(a), result: left }),
            times: a + 1,
            back: [
              { say: system('back', { x, result }), show: working(`y = ${term(a)}`, result) },
              { say: system('multiplied', { result: product }), show: working(result, `y = ${a * x}`) },
            ],
          },
          letter,
          x,
          a * x,
        )
      }
      const shared = term(b, 'y')
      return {
        ...solvingBoth(
          {
            lines: [
              `${term(a + 1)} + ${shared}${total((a + 1) * x + b * y)}`,
              `x + ${shared}${total(x + b * y)}`,
            ],
            hint: system('subtractHint', { term: shared }),
            reason: (result) => system('subtracted', { term: shared, result }),
            times: a,
            back: backToY(b, x, y),
          },
          letter,
          x,
          y,
        ),
        least: 'any',
      }
    },
  }),
]
