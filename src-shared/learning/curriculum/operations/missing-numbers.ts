// Number sentences with a gap.
import type { Mistake, NumberDraft } from '../../questions/draft.ts'
import { asking, equation } from '../../math/expressions.ts'
import { addOnes, partsOf, withCarries } from '../methods/adding.ts'
import { leadingInto } from '../methods/leading-into.ts'
import { findMissingPart } from '../methods/missing-parts.ts'
import { divisionFact, timesFact } from '../methods/multiplying.ts'
import { run, unround } from '../../math/numbers.ts'
import { bars } from '../../figures/manipulatives/bar-model.ts'
import { barOf, frames, jumpingLine, part as known, plannedLine, unknown } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('family-missing-numbers')

function partSlips(part: number, missing: number): Mistake[] {
  const whole = part + missing
  if (whole <= 20) return missing <= 4 && missing + 1 !== part ? [['counted-the-start', missing + 1]] : []
  // Short of 100, ten too many is just as well explained by a trade forgotten.
  return whole === 100 ? [['both-columns-to-ten', missing + 10]] : []
}

function missingPart(part: number, missing: number, form: 'add' | 'add-first' | 'subtract'): NumberDraft {
  const whole = part + missing
  const sentence = {
    add: asking(part, '+', missing, 'second'),
    'add-first': asking(missing, '+', part, 'first'),
    subtract: asking(whole, '−', missing, 'second'),
  }[form]
  const meaning = {
    say: phrase(form === 'subtract' ? 'taken' : 'other', { whole, part }),
    show: bars(barOf([known(part), unknown(missing, form === 'subtract' ? 'takenAway' : 'second')], whole)),
  }
  return {
    ...sentence,
    ...leadingInto([meaning], findMissingPart(part, whole)),
    spacing: whole > 20 && part % 10 > whole % 10 ? 10 : 1,
    mistakes: [['added-instead', whole + part], ...partSlips(part, missing)],
    errorHints: {
      'added-instead': phrase('tooBig', { whole }),
      'both-columns-to-ten': phrase('tenTooMany', { part, whole }),
    },
  }
}

function missingWhole(taken: number, left: number): NumberDraft {
  const meaning = {
    say: phrase('whole', { taken, left }),
    show: bars(barOf([known(left), known(taken, { look: 'takenAway' })], '?')),
  }
  return {
    ...asking(taken + left, '−', taken, 'first'),
    ...leadingInto([meaning], addOnes(left, taken)),
    hint: phrase('wholeHint', { taken, left }),
    mistakes: [['subtracted-instead', Math.abs(taken - left)]],
    errorHints: { 'subtracted-instead': phrase('wholeHint', { taken, left }) },
  }
}

export const MISSING_NUMBERS = [
  defineSkill({
    id: 'number-bonds',
    grade: 'k',
    standards: ['K.OA.A.3'],
    focus: 'addition',
    prerequisites: ['add-within-10'],
    sticker: 'link',
    compact: 'slow',
    missing: true,
    write({ random, within, say }) {
      const [part, missing] = partsOf(random, within([3, 5], [5, 7], [8, 10]))
      const whole = part + missing
      const crossed = [{ count: whole, crossedOut: part }]
      return {
        ...missingPart(part, missing, 'add'),
        math: `${whole} = ${part} + ?`,
        figure: { kind: 'tenFrames', counts: [whole, 0] },
        mistakes: [['added-instead', whole + part]],
        hint: say('coverHint', { whole, part }),
        model: frames([whole]),
        workedSteps: [
          { say: say('cover', { whole, part }), show: frames(crossed) },
          {
            say: say('rest', { numbers: run(1, missing).join(', ') }),
            show: frames(crossed, { counted: missing }),
          },
        ],
      }
    },
  }),
  defineSkill({
    id: 'make-ten',
    grade: 'k',
    standards: ['K.OA.A.4'],
    focus: 'addition',
    prerequisites: ['add-within-10'],
    sticker: 'open-hands-medium',
    compact: 'slow',
    missing: true,
    write({ random, step, within, say }) {
      const part = within([6, 9], [1, 7], [1, 9])
      const missing = 10 - part
      const filled = (added: number) => frames([part, { count: missing, hidden: missing - added }])
      const filling =
        part < 5
          ? [
              { say: say('topRow', { more: 5 - part }), show: filled(5 - part) },
              { say: say('bottomRow', { sum: equation(5 - part, '+', 5) }), show: filled(missing) },
            ]
          : [{ say: say('fill', { numbers: run(1, missing).join(', ') }), show: filled(missing) }]
      return {
        ...missingPart(part, missing, step === 3 && random.chance(0.5) ? 'add-first' : 'add'),
        ...(step < 3 && { figure: { kind: 'tenFrames', counts: [part, 0] } }),
        hint: say('fillHint', { part }),
        model: filled(0),
        workedSteps: [say('frame', { part }), ...filling],
      }
    },
  }),
  defineSkill({
    id: 'missing-to-20',
    grade: '1',
    standards: ['1.OA.D.8', '1.OA.B.4'],
    focus: 'algebra',
    prerequisites: ['number-bonds', 'add-within-20'],
    sticker: 'magnifying-glass-tilted-left',
    compact: 'slow',
    missing: true,
    write({ random, step, by, within }) {
      const parts = partsOf(random, within([5, 10], [8, 15], [9, 18]))
      return step === 3 && random.chance(0.5)
        ? missingWhole(...parts)
        : missingPart(...parts, by('add', random.pick(['add', 'add-first']), 'subtract'))
    },
  }),
  defineSkill({
    id: 'missing-to-100',
    grade: '2',
    standards: ['2.NBT.B.5'],
    focus: 'algebra',
    prerequisites: ['missing-to-20', 'add-within-100'],
    sticker: 'key',
    compact: 'slow',
    missing: true,
    write({ random, step }) {
      if (step === 1) return missingPart(...withCarries(random, [12, 55], [11, 43], 0), 'add')
      if (step === 3)
        return missingPart(
          ...withCarries(random, [15, 58], [12, 39], 1),
          random.pick(['add-first', 'subtract']),
        )
      const part = unround(random, [15, 85])
      return missingPart(part, 100 - part, 'add')
    },
  }),
  defineSkill({
    id: 'missing-factors',
    grade: '3',
    standards: ['3.OA.A.4', '3.OA.B.6'],
    focus: 'algebra',
    prerequisites: ['times-tables', 'missing-to-20'],
    sticker: 'old-key',
    compact: 'slow',
    missing: true,
    write({ random, step, by, within, say }) {
      const [size, groups] = [
        random.pick(by([2, 5, 10], [3, 4, 6, 7], [4, 6, 7, 8, 9])),
        within([2, 9], [3, 9], [3, 9]),
      ]
      const total = size * groups
      const draft = {
        ...divisionFact(groups, size),
        errorHints: { 'subtracted-to-divide': say('notAdding', { size, total }) },
      }
      if (step < 3)
        return {
          ...draft,
          ...(random.chance(0.5) ? asking(size, '×', groups, 'second') : asking(groups, '×', size, 'first')),
        }
      if (random.chance(0.5))
        return {
          ...draft,
          ...asking(total, '÷', groups, 'second'),
          ...leadingInto([say('divisor', { size, total })], draft),
        }
      const product = timesFact(groups, size)
      return {
        ...product,
        ...asking(total, '÷', size, 'first'),
        ...leadingInto([say('dividend', { size, groups })], product),
        hint: say('dividendHint', { size, groups }),
      }
    },
  }),
  defineSkill({
    id: 'number-rules',
    grade: '4',
    standards: ['4.OA.C.5'],
    focus: 'algebra',
    prerequisites: ['skip-count', 'times-tables'],
    sticker: 'spiral-shell',
    write({ step, within, say }) {
      const [start, size, nth] = [
        within([1, 9], [3, 25], [2, 6]),
        within([3, 6], [6, 12], [2, 3]),
        within([4, 4], [5, 6], [4, 4]),
      ]
      const at = (index: number) => (step === 3 ? start * size ** index : start + size * index)
      const [stops, operator] = [run(0, nth).map(at), step === 3 ? '×' : '+'] as const
      const after = (made: number) => jumpingLine(stops, made, { label: `${operator}${size}` })
      return {
        words: say(step === 3 ? 'multiply' : 'add', { start, size, nth }),
        answer: at(nth - 1),
        mistakes: [['one-term-off', at(nth)]],
        hint: say('rule', { start, jumps: nth - 1 }),
        model: plannedLine(stops, `${operator}${size}`),
        workedSteps: [
          say('first', { start, nth, jumps: nth - 1 }),
          { say: say('pattern', { numbers: stops.slice(0, -1).join(', ') }), show: after(nth - 2) },
          { say: say('last', { sum: equation(at(nth - 2), operator, size) }), show: after(nth - 1) },
        ],
      }
    },
  }),
]
