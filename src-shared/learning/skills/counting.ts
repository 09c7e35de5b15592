import { inEveryLanguage } from '../../language.ts'
import { defineMessages } from '../../messages.ts'
import { COUNTING_PICTURES } from '../../pictures.ts'
import type { Random } from '../../random.ts'
import { things } from '../figure.ts'
import type { Mistake } from '../options.ts'
import type { Draft, Skill } from '../skill.ts'
import { nounValues } from '../things.ts'

const { phrase } = defineMessages({
  en: {
    countTo5: 'Count to 5',
    countTo10: 'Count to 10',
    countTo20: 'Count to 20',
    countTo120: 'Count on to 120',
    skipCount: 'Count by 5s, 10s and 100s',
    missingTo10: 'Find the hidden number, to 10',
    missingTo100: 'Find the hidden number, to 100',
    howMany: 'How many {things}?',
    touchEach: 'Touch each one and count out loud.',
    useRows: 'A full row has five. Count on from there.',
    countAloud: 'Count them: {numbers}.',
    total: 'The last number tells how many: {count} {things}.',
    blank: 'blank',
    whichNumber: '{numbers}. Which number goes in the blank?',
    sayThem: 'Say the numbers in order. Which one do you need?',
    findJump: 'How big is each jump? Make one more like it.',
    jump: 'Each number is {jump} more than the one before.',
    run: 'So they go {numbers}.',
  },
  es: {
    countTo5: 'Contar hasta 5',
    countTo10: 'Contar hasta 10',
    countTo20: 'Contar hasta 20',
    countTo120: 'Seguir contando hasta 120',
    skipCount: 'Contar de 5 en 5, de 10 en 10 y de 100 en 100',
    missingTo10: 'Hallar el número escondido, hasta 10',
    missingTo100: 'Hallar el número escondido, hasta 100',
    howMany: '¿{gender, select, male {Cuántos} other {Cuántas}} {things} hay?',
    touchEach: 'Toca cada dibujo y cuenta en voz alta.',
    useRows: 'Una fila llena tiene cinco. Sigue contando desde ahí.',
    countAloud: 'Cuenta: {numbers}.',
    total: 'El último número dice la cantidad: {count} {things}.',
    blank: 'espacio',
    whichNumber: '{numbers}. ¿Qué número va en el espacio?',
    sayThem: 'Di los números en orden. ¿Cuál falta?',
    findJump: '¿De cuánto es cada salto? Da otro igual.',
    jump: 'Cada número es {jump} más que el anterior.',
    run: 'Entonces van así: {numbers}.',
  },
})

const RUN_LENGTH = 4

function countThings(random: Random, groups: number[]): Draft {
  const picture = random.pick(COUNTING_PICTURES)
  const count = groups.reduce((sum, group) => sum + group)
  const question = phrase('howMany', nounValues(picture))
  const reversed: Mistake[] = count > 12 && count < 20 ? [['digits-reversed', (count - 10) * 10 + 1]] : []
  return {
    words: question,
    spoken: question,
    figure: things(picture, groups),
    answer: count,
    mistakes: [['miscounted', count + 1], ['miscounted', count - 1], ...reversed],
    hint: phrase(count > 10 ? 'useRows' : 'touchEach'),
    workedSteps: [
      phrase('countAloud', { numbers: Array.from({ length: count }, (_, index) => index + 1).join(', ') }),
      phrase('total', { count, ...nounValues(picture, count) }),
    ],
  }
}

function numberRun(start: number, jump: number, blankAt = RUN_LENGTH - 1): Draft {
  const numbers = Array.from({ length: RUN_LENGTH }, (_, index) => start + index * jump)
  const withBlank = (blank: string) =>
    numbers.map((value, index) => (index === blankAt ? blank : value)).join(', ')
  const blank = phrase('blank')
  return {
    math: withBlank('?'),
    spoken: phrase('whichNumber', { numbers: inEveryLanguage((language) => withBlank(blank[language])) }),
    answer: start + blankAt * jump,
    mistakes: [],
    spacing: jump === 100 ? 10 : 1,
    hint: phrase(jump === 1 ? 'sayThem' : 'findJump'),
    workedSteps: [phrase('jump', { jump }), phrase('run', { numbers: numbers.join(', ') })],
  }
}

export const COUNTING_SKILLS: readonly Skill[] = [
  {
    id: 'count-to-5',
    name: phrase('countTo5'),
    grade: 'pk',
    standards: [],
    focus: 'counting',
    prerequisites: [],
    steps: {
      1: (random) => countThings(random, [random.int(1, 4)]),
      2: (random) => countThings(random, [random.int(3, 5)]),
      3: (random) => countThings(random, [random.int(1, 3), random.int(1, 2)]),
    },
  },
  {
    id: 'count-to-10',
    name: phrase('countTo10'),
    grade: 'k',
    standards: ['K.CC.B.4', 'K.CC.B.5'],
    focus: 'counting',
    prerequisites: ['count-to-5'],
    steps: {
      1: (random) => countThings(random, [random.int(3, 7)]),
      2: (random) => countThings(random, [random.int(6, 10)]),
      3: (random) => countThings(random, [random.int(2, 4), random.int(2, 3), random.int(2, 3)]),
    },
  },
  {
    id: 'count-to-20',
    name: phrase('countTo20'),
    grade: 'k',
    standards: ['K.CC.A.3', 'K.CC.B.5'],
    focus: 'counting',
    prerequisites: ['count-to-10'],
    steps: {
      1: (random) => countThings(random, [10, random.int(1, 3)]),
      2: (random) => countThings(random, [10, random.int(3, 7)]),
      3: (random) => countThings(random, [10, random.int(6, 10)]),
    },
  },
  {
    id: 'count-to-120',
    name: phrase('countTo120'),
    grade: '1',
    standards: ['1.NBT.A.1'],
    focus: 'counting',
    prerequisites: ['count-to-20'],
    steps: {
      1: (random) => numberRun(random.int(1, 6) * 10 + random.int(0, 6), 1),
      2: (random) => numberRun(random.int(1, 8) * 10 + random.int(7, 9), 1),
      3: (random) => numberRun(random.int(96, 117), 1),
    },
  },
  {
    id: 'skip-count',
    name: phrase('skipCount'),
    grade: '2',
    standards: ['2.NBT.A.2'],
    focus: 'counting',
    prerequisites: ['count-to-120'],
    steps: {
      1: (random) => numberRun(random.int(1, 14) * 5, random.pick([5, 10])),
      2: (random) => numberRun(random.int(16, 90) * 5, random.pick([5, 10])),
      3: (random) => numberRun(random.int(101, 650), random.pick([10, 100])),
    },
  },
  {
    id: 'hidden-number-to-10',
    name: phrase('missingTo10'),
    grade: 'pk',
    standards: [],
    focus: 'counting',
    prerequisites: ['count-to-5'],
    form: 'missing',
    steps: {
      1: (random) => numberRun(random.int(1, 2), 1, random.int(1, 3)),
      2: (random) => numberRun(random.int(1, 5), 1, random.int(1, 3)),
      3: (random) => numberRun(random.int(3, 7), 1, random.int(0, 2)),
    },
  },
  {
    id: 'hidden-number-to-100',
    name: phrase('missingTo100'),
    grade: 'k',
    standards: ['K.CC.A.1', 'K.CC.A.2'],
    focus: 'counting',
    prerequisites: ['hidden-number-to-10'],
    form: 'missing',
    steps: {
      1: (random) => numberRun(random.int(3, 17), 1, random.int(1, 3)),
      2: (random) => numberRun(random.int(15, 47), 1, random.int(1, 3)),
      3: (random) => numberRun(random.int(40, 97), 1, random.int(0, 2)),
    },
  },
]
