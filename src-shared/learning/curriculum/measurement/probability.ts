// Chance.
import { COUNTING_PICTURES } from '../../../pictures.ts'
import type { Random } from '../../../random.ts'
import type { Arrangement } from '../../figures/manipulatives/array.ts'
import { asFraction, decimal, drawUntil, over, ratio, run, written } from '../../math/numbers.ts'
import { among, type Draft, type NumberDraft } from '../../questions/draft.ts'
import { namedBar, unnamedBar } from '../fractions/models.ts'
import { nounValues } from '../things.ts'
import { when } from './errors.ts'
import { bars } from '../../figures/manipulatives/bar-model.ts'
import { equalParts, numberLine, part, scaling } from './models.ts'
import { placing } from './rulers.ts'
import { defineSkill, skillsSection } from './strand.ts'

const chances = skillsSection('simple-chances').phrase
const pairs = skillsSection('two-chances').phrase

/** An even chance would hide whether the child counted the right parts. */
function spinner(random: Random, parts: number) {
  const [wanted = 'star', ...others] = random.shuffle(COUNTING_PICTURES).slice(0, 3)
  const count = drawUntil(
    () => random.int(1, parts - 1),
    (drawn) => 2 * drawn !== parts,
  )
  const sectors = random.shuffle(run(0, parts).map((at) => (at < count ? wanted : random.pick(others))))
  return { figure: { kind: 'spinner', sectors } as const, count, noun: nounValues(wanted, 1) }
}

const outOf = (ways: number, all: number) =>
  ({
    answer: ratio(ways, all),
    notation: over(all),
    spacing: ratio(1, all),
    least: 0,
    most: 1,
    mistakes: [
      ['other-part', ratio(all - ways, all)],
      ['part-to-part', `${ways}/${all - ways}`],
    ],
    model: unnamedBar(0, all),
  }) satisfies Partial<NumberDraft>

function spin(random: Random, isNot: boolean, isPlaced: boolean): Draft {
  const all = random.pick([5, 6, 8])
  const { figure, count, noun } = spinner(random, all)
  const ways = isNot ? all - count : count
  const values = { ...noun, not: String(isNot), ways, all }
  const taught = {
    figure,
    hint: chances('spinHint', values),
    errorHints: { 'other-part': chances('otherParts', values), 'part-to-part': chances('allParts') },
  }
  const counting = [
    { say: chances('parts', values), show: unnamedBar(0, all) },
    { say: chances('ways', values), show: namedBar(ways, all) },
  ]
  if (!isPlaced)
    return { words: chances('spin', values), ...taught, ...outOf(ways, all), workedSteps: counting }
  const scale = numberLine(
    run(0, all + 1).map((at) => (at % all === 0 ? at / all : `${at}/${all}`)),
    { labelled: [0, all] },
  )
  return {
    words: chances('place', values),
    ...taught,
    ...placing(random, scale, ways, [['other-part', all - ways]]),
    workedSteps: [...counting, { say: chances('onScale', values), show: { ...scale, frog: ways } }],
  }
}

function bag(random: Random): NumberDraft {
  const [red, blue, green] = drawUntil(
    () => [random.int(2, 4), random.int(2, 4), random.int(2, 7)] as const,
    ([a, b, c]) => a + b + c <= 12 && a + b !== c,
  )
  const values = { red, blue, green, ways: red + blue, all: red + blue + green }
  return {
    words: chances('bag', values),
    ...outOf(values.ways, values.all),
    hint: chances('bagHint'),
    errorHints: { 'other-part': chances('green'), 'part-to-part': chances('allMarbles') },
    workedSteps: [
      chances('marbles', values),
      { say: chances('either', values), show: namedBar(values.ways, values.all) },
    ],
  }
}

const LIKELIHOODS = ['unlikely', 'even', 'likely', 'certain'] as const

function likelihood(random: Random): Draft {
  const word = random.pick(LIKELIHOODS)
  const twentieths = { unlikely: random.int(1, 4), even: 10, likely: random.int(16, 19), certain: 20 }[word]
  const chance = random.pick([
    written(decimal(5 * twentieths, 2)),
    `${5 * twentieths}%`,
    asFraction(ratio(twentieths, 20)),
  ])
  const scale = numberLine([0, '1/2', 1])
  return {
    words: chances('describe', { chance }),
    ...among(
      LIKELIHOODS.map((each) => chances(each)),
      LIKELIHOODS.indexOf(word),
    ),
    hint: chances('describeHint', { chance }),
    model: scale,
    workedSteps: [
      chances('scale'),
      {
        say: chances('lies', { chance, word }),
        show: { ...scale, points: [{ at: twentieths / 10, label: chance }] },
      },
    ],
  }
}

function outfits(random: Random): NumberDraft {
  const [a, b] = [random.int(3, 9), random.int(2, 6)]
  const table: Arrangement = { kind: 'array', rows: a, columns: b, look: 'squares' }
  return {
    words: pairs('outfits', { a, b }),
    answer: a * b,
    story: {
      structure: table,
      equation: `${a} × ${b} = ?`,
      others: [['factors-added', `${a} + ${b} = ?`], `${a} ÷ ${b} = ?`],
    },
    mistakes: [['factors-added', a + b]],
    hint: pairs('outfitsHint'),
    errorHints: { 'factors-added': pairs('clothes', { b }) },
    model: table,
    workedSteps: [
      { say: pairs('oneShirt', { b }), show: { ...table, rowsCounted: 1 } },
      { say: pairs('everyShirt', { a, b, answer: a * b }), show: { ...table, rowsCounted: a } },
    ],
  }
}

function bothHappen(random: Random, isCoin: boolean): NumberDraft {
  const parts = random.pick(isCoin ? [4, 5, 6, 8] : [3, 4, 5])
  const { figure, count, noun } = spinner(random, parts)
  const [good, rows] = isCoin ? [1, 2] : [count, parts]
  const values = {
    ...noun,
    coin: String(isCoin),
    good,
    rows,
    count,
    parts,
    ways: good * count,
    all: rows * parts,
  }
  const table: Arrangement = { kind: 'array', rows, columns: parts, look: 'squares' }
  return {
    words: pairs(isCoin ? 'coin' : 'twice', noun),
    figure,
    answer: ratio(values.ways, values.all),
    notation: over(values.all),
    spacing: ratio(1, values.all),
    most: 1,
    mistakes: [
      ['chances-added', ratio(good, rows).add(ratio(count, parts))],
      ['stopped-early', ratio(count, parts)],
    ],
    hint: pairs('tableHint', values),
    errorHints: { 'stopped-early': pairs('oneSpin'), 'chances-added': pairs('notEither') },
    model: { ...table, shadedRows: 0, shadedColumns: 0 },
    workedSteps: [
      pairs('table', values),
      { say: pairs('rows', values), show: { ...table, shadedRows: good, shadedColumns: 0 } },
      { say: pairs('overlap', values), show: { ...table, shadedRows: good, shadedColumns: count } },
    ],
  }
}

export const PROBABILITY = [
  defineSkill({
    id: 'simple-chances',
    grade: '7',
    standards: ['7.SP.C.7', '7.SP.C.5'],
    focus: 'measurement',
    prerequisites: ['equivalent-fractions'],
    sticker: 'four-leaf-clover',
    write({ random, step }) {
      if (step === 1) return random.chance(0.4) ? likelihood(random) : spin(random, false, false)
      return step === 2 ? spin(random, random.chance(0.6), random.chance(0.5)) : bag(random)
    },
  }),
  defineSkill({
    id: 'expected-counts',
    grade: '7',
    standards: ['7.SP.C.6'],
    focus: 'measurement',
    prerequisites: ['simple-chances', 'multiply-fractions'],
    sticker: 'flying-disc',
    write({ random, step, by, say }) {
      const parts = random.pick(by([4, 5, 8], [6], [12, 15, 20]))
      const { figure, count, noun } = spinner(random, parts)
      const times = by(10, 10, 1) * random.int(3, 9)
      const [tries, answer] = [parts * times, count * times]
      const values = { ...noun, tries, count, parts, times, answer, edge: 6 - count }
      const shared = (each: number | null, wanted: number | string = '?') =>
        bars(
          { parts: equalParts(parts, each), total: String(tries) },
          { parts: [part(count, wanted, 'second')] },
        )
      const scaled = (last: number | string, jump?: string) => scaling([parts, tries], [count, last], jump)
      const structure = step === 3 ? scaled('?') : shared(null)
      return {
        words: say(by('spin', 'die', 'seen'), values),
        figure: step === 1 ? figure : undefined,
        answer,
        spacing: by(10, 10, times),
        most: tries,
        story: {
          structure,
          equation: `${count}/${parts} × ${tries} = ?`,
          others: [
            ['other-part', `${parts - count}/${parts} × ${tries} = ?`],
            ['part-to-part', `${count}/${parts - count} × ${tries} = ?`],
          ],
        },
        mistakes: [
          ['other-part', tries - answer],
          ['stopped-early', times],
          ...when(step === 2, ['edge-included', answer + times]),
        ],
        hint: say(step === 3 ? 'rateHint' : 'chanceHint', values),
        errorHints: {
          'other-part': say('fails'),
          ...(step === 2 && { 'edge-included': say('notEdge', values) }),
          'stopped-early': say(step === 3 ? 'onlySets' : 'onlyOne', values),
        },
        model: structure,
        workedSteps:
          step === 3
            ? [
                say('rate', values),
                { say: say('sets', values), show: scaled('?', `× ${times}`) },
                { say: say('scores', values), show: scaled(answer, `× ${times}`) },
              ]
            : [
                say(step === 1 ? 'spinChance' : 'dieChance', {
                  ...values,
                  faces: run(7 - count, count).join(', '),
                }),
                { say: say('each', values), show: shared(times) },
                ...(count > 1 ? [{ say: say('take', values), show: shared(times, answer) }] : []),
              ],
      }
    },
  }),
  defineSkill({
    id: 'two-chances',
    grade: '7',
    standards: ['7.SP.C.8'],
    focus: 'measurement',
    prerequisites: ['simple-chances', 'multiply-fractions'],
    sticker: 'bell',
    write: ({ random, step }) => (step === 1 ? outfits(random) : bothHappen(random, step === 2)),
  }),
]
