import { defineMessages } from '../../messages.ts'
import { COUNTING_PICTURES } from '../../pictures.ts'
import type { Random } from '../../random.ts'
import { asking, calculation, conclusion } from '../equation.ts'
import { things } from '../figure.ts'
import { placeParts, unround } from '../numbers.ts'
import type { Draft, Skill } from '../skill.ts'
import { nounValues } from '../things.ts'

const { phrase } = defineMessages({
  en: {
    equalGroups: 'Add equal groups',
    timesTables: 'Times tables',
    timesTens: 'Multiply by whole tens',
    multiDigit: 'Multiply bigger numbers',
    groups: '{groups} groups of {size} {things}. How many in all?',
    skipCount: 'Count in jumps, one jump for each group.',
    nearFact: 'Start from a fact you know, then add more groups.',
    tensHint: 'Multiply without the zero, then make it ten times as big.',
    splitHint: 'Split the first number by place. Multiply each part, then add.',
    jumps: 'Count {groups} jumps of {size}: {numbers}.',
    addParts: 'Add the parts: {parts} = {total}.',
  },
  es: {
    equalGroups: 'Sumar grupos iguales',
    timesTables: 'Tablas de multiplicar',
    timesTens: 'Multiplicar por decenas',
    multiDigit: 'Multiplicar números más grandes',
    groups:
      '{groups} grupos de {size} {things}. ¿{gender, select, male {Cuántos} other {Cuántas}} hay en total?',
    skipCount: 'Cuenta a saltos, un salto por cada grupo.',
    nearFact: 'Empieza por una que ya sepas y añade más grupos.',
    tensHint: 'Multiplica sin el cero y luego hazlo diez veces mayor.',
    splitHint: 'Separa el primer número por lugares. Multiplica cada parte y suma.',
    jumps: 'Cuenta {groups} saltos de {size}: {numbers}.',
    addParts: 'Suma las partes: {parts} = {total}.',
  },
})

function fact(groups: number, size: number): Draft {
  const product = groups * size
  const numbers = Array.from({ length: groups }, (_, index) => (index + 1) * size).join(', ')
  return {
    ...asking(groups, '×', size),
    mistakes: [
      ['factors-added', groups + size],
      ['one-group-off', product - size],
      ['one-group-off', product + size],
    ],
    hint: phrase(groups > 5 ? 'nearFact' : 'skipCount'),
    workedSteps: [phrase('jumps', { groups, size, numbers }), conclusion(groups, '×', size)],
  }
}

/** Grade 2 meets multiplication as repeated adding, before it has the sign. */
function equalGroups(random: Random, groups: number, size: number): Draft {
  const picture = random.pick(COUNTING_PICTURES)
  const sizes = Array.from({ length: groups }, () => size)
  const draft = fact(groups, size)
  return {
    ...draft,
    math: `${sizes.join(' + ')} = ?`,
    spoken: phrase('groups', { groups, size, ...nounValues(picture) }),
    figure: things(picture, sizes),
    workedSteps: [
      ...draft.workedSteps.slice(0, 1),
      phrase('addParts', { parts: sizes.join(' + '), total: groups * size }),
    ],
  }
}

function timesTens(digit: number, tens: number): Draft {
  const product = digit * tens * 10
  return {
    ...asking(digit, '×', tens * 10),
    mistakes: [
      ['point-misplaced', product / 10],
      ['point-misplaced', product * 10],
      ['one-group-off', product - tens * 10],
    ],
    spacing: 10,
    hint: phrase('tensHint'),
    workedSteps: [
      calculation(digit, '×', tens),
      calculation(digit * tens, '×', 10),
      conclusion(digit, '×', tens * 10),
    ],
  }
}

function inParts(a: number, b: number): Draft {
  const parts = placeParts(a)
  const ones = a % 10
  return {
    ...asking(a, '×', b),
    mistakes: [
      ['part-not-multiplied', (a - ones) * b + ones],
      ['carry-dropped', (a - ones) * b + ((ones * b) % 10)],
    ],
    spacing: 10,
    hint: phrase('splitHint'),
    workedSteps: [
      ...parts.map((part) => calculation(part, '×', b)),
      phrase('addParts', { parts: parts.map((part) => part * b).join(' + '), total: a * b }),
    ],
  }
}

export const MULTIPLICATION_SKILLS: readonly Skill[] = [
  {
    id: 'equal-groups',
    name: phrase('equalGroups'),
    grade: '2',
    standards: ['2.OA.C.4'],
    focus: 'multiplication',
    prerequisites: ['add-within-20'],
    needsTime: true,
    steps: {
      1: (random) => equalGroups(random, random.int(2, 3), random.int(3, 5)),
      2: (random) => equalGroups(random, random.int(3, 4), random.int(2, 4)),
      3: (random) => equalGroups(random, 4, random.int(2, 5)),
    },
  },
  {
    id: 'times-tables',
    name: phrase('timesTables'),
    grade: '3',
    standards: ['3.OA.C.7'],
    focus: 'multiplication',
    prerequisites: ['equal-groups', 'skip-count'],
    steps: {
      1: (random) => fact(random.int(2, 9), random.pick([2, 3, 5, 10])),
      2: (random) => fact(random.int(3, 9), random.pick([3, 4, 6])),
      3: (random) => fact(random.int(4, 9), random.int(6, 9)),
    },
  },
  {
    id: 'times-tens',
    name: phrase('timesTens'),
    grade: '3',
    standards: ['3.NBT.A.3'],
    focus: 'multiplication',
    prerequisites: ['times-tables'],
    needsTime: true,
    steps: {
      1: (random) => timesTens(random.int(2, 5), random.int(1, 5)),
      2: (random) => timesTens(random.int(2, 6), random.int(4, 9)),
      3: (random) => timesTens(random.int(6, 9), random.int(4, 9)),
    },
  },
  {
    id: 'multiply-multi-digit',
    name: phrase('multiDigit'),
    grade: '4',
    standards: ['4.NBT.B.5'],
    focus: 'multiplication',
    prerequisites: ['times-tens'],
    needsTime: true,
    steps: {
      1: (random) => inParts(unround(random, [12, 45]), random.int(2, 5)),
      2: (random) => inParts(unround(random, [23, 98]), random.int(4, 9)),
      3: (random) => inParts(unround(random, [102, 450]), random.int(3, 8)),
    },
  },
]
