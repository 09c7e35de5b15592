// Reads stories and instructions.
import { approximately, evaluate, holds, isExpression } from './arithmetic.ts'
import { isLinearTable } from './by-figure.ts'

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1)
const PLACES = {
  'ten thousand': 10_000,
  thousand: 1000,
  hundred: 100,
  ten: 10,
  whole: 1,
  tenth: '1/10',
  hundredth: '1/100',
}
const TRIED = [-3, 2, 5, 11]
const minutes = (time) => 60 * time.split(':')[0] + Number(time.split(':')[1])
const worth = (digit, number) => digit * 10 ** [...number.replace(',', '')].reverse().indexOf(digit)
const list = (math) => math.split(', ').map(Number)

/** The story's numbers, in order, are a, b, c and d. */
const story =
  (calculation) =>
  ({ numbers }) =>
    calculation.replace(/[a-d]/g, (letter) => `(${numbers['abcd'.indexOf(letter)]})`)
const whole =
  (work) =>
  ({ numbers }) =>
    work(...numbers.map((number) => approximately(number)))
const eachOption =
  (test) =>
  (shown) =>
  ({ label }) =>
    test(approximately(label), ...shown.numbers.map(Number))

const TRAITS = {
  quadrilateral: ['four sides'],
  parallelogram: ['four sides', 'two pairs of parallel sides'],
  rectangle: ['four sides', 'two pairs of parallel sides', 'four right angles'],
  rhombus: ['four sides', 'two pairs of parallel sides', 'four equal sides'],
  square: ['four sides', 'two pairs of parallel sides', 'four right angles', 'four equal sides'],
}

function rounded({ match, math }) {
  const [top, bottom] = evaluate(`${math.split(' ≈')[0]} ÷ ${PLACES[match[1]]} + 1/2`)
  return `${top / bottom} × ${PLACES[match[1]]}`
}

function median({ math }) {
  const values = list(math).sort((a, b) => a - b)
  while (values.length > 2) values.splice(0, values.length, ...values.slice(1, -1))
  return `(${values[0]} + ${values.at(-1)}) ÷ 2`
}

const sameAs =
  (expression) =>
  ({ label }) =>
    TRIED.every((x) => holds(`${label} = ${expression}`, { x }))
const solves =
  ({ math }) =>
  ({ label: x }) =>
    upTo(math.includes('y') ? 121 : 1).some((y) =>
      math.split('\n').every((line) => holds(line, { x, y: y - 61 })),
    )
const lineAt = (math, x) => approximately(math.slice(4), { x })

export const BY_WORDS = [
  [/^Round to the nearest (.+)\.$/, rounded],
  [
    /^Which number is (biggest|smallest)/,
    ({ match, options }) =>
      Math[match[1] === 'biggest' ? 'max' : 'min'](...options.map(({ label }) => label)),
  ],
  [/^Is \d+ an (odd|even)/, ({ match, numbers }) => numbers[0] % 2 === Number(match[1] === 'odd')],
  [/ones? and \d+ tens/, story('a + 10 × b')],
  [/^What is 10 more/, story('b + a')],
  [/^What is 10 less/, story('b − a')],
  [/^What is the \d worth/, ({ numbers: [digit, number] }) => worth(digit, number)],
  [
    /worth how many times/,
    ({ numbers: [digit, number, , other] }) => worth(digit, number) / worth(digit, other),
  ],
  [/^Which is a multiple/, eachOption((option, size) => option % size === 0)],
  [/^Which is a factor/, eachOption((option, total) => total % option === 0)],
  [/is prime/, eachOption((option) => upTo(option).filter((factor) => option % factor === 0).length === 2)],
  [
    /greatest common factor/,
    whole((a, b) => upTo(a).findLast((factor) => a % factor === 0 && b % factor === 0)),
  ],
  [
    /least common multiple/,
    whole((a, b) => upTo(a * b).find((multiple) => multiple % a === 0 && multiple % b === 0)),
  ],
  [/^Is this true/, ({ math }) => holds(math)],
  [/“add \d+”/, story('a + b × (c − 1)')],
  [/“multiply by \d+”/, whole((start, size, nth) => start * size ** (nth - 1))],
  [/is the remainder/, ({ math }) => math.split(' ÷ ').reduce((a, b) => a % b)],
  [/packs of .* loose/, story('a × b + c')],
  [/packs of .* gives away/, story('a × b − c')],
  [/shares the rest/, story('(a − b) ÷ c')],
  [/boxes can \w+ fill/, whole((a, b, size) => Math.floor((a + b) / size))],
  [/are left over/, whole((a, b, size) => (a + b) % size)],
  [/vans do they need/, whole((a, b, size) => Math.ceil((a + b) / size))],
  [
    /That is \d+ times as many|shared equally by|to a bag|miles per hour|How many pieces are there/,
    story('a ÷ b'),
  ],
  [/times as many|boxes with|rows of|rectangular garden|different outfits/, story('a × b')],
  [/on Monday/, story('a + b + c')],
  [/gets \d+ more|have together|\d+ more than|at first|walks .* then/, story('a + b')],
  [/got some more/, story('b − a')],
  [/gives away|How many more does|cuts off|pours out/, story('a − b')],
  [/friends share|What does one cost/, story('b ÷ a')],
  [
    /repeat forever/,
    ({ math }) =>
      ({ label }) =>
        Math.abs(approximately(label) - parseFloat(math)) < 1e-5,
  ],
  [/What do \d+ cost/, story('b ÷ a × c')],
  [/apart are they really/, story('b × c')],
  [/long is it on the map/, story('c ÷ b')],
  [/its real area/, story('b × c × b × d')],
  [/^What is \d+% of/, story('a% × b')],
  [/% of what number/, story('a ÷ b%')],
  [/sale price/, story('a × (1 − b%)')],
  [/with a tip/, story('a × (1 + b%)')],
  [/By what percent/, story('|b − a| ÷ a')],
  [
    /(below|debt|above).* Which number shows/,
    (shown) => story(shown.match[1] === 'above' ? 'a' : '−a')(shown),
  ],
  [/“add \d+ and/, story('(a + b) × c')],
  [/“subtract \d+ from/, story('(b − a) ÷ c')],
  [/times the difference/, story('a × (b − c)')],
  [/^When x/, ({ math, numbers: [x] }) => approximately(math.split(' = ')[0], { x })],
  [/^Which is always equal|^Simplify/, ({ math }) => sameAs(math)],
  [/What is x\?$/, solves],
  [/number is nearest/, ({ math }) => Math.round(Math.sqrt(math.match(/\d+/)[0]))],
  [/number rational/, ({ math }) => isExpression(math)],
  [
    /function linear/,
    ({ math, figure }) =>
      figure
        ? isLinearTable(figure)
        : Math.abs(lineAt(math, 1) + lineAt(math, 3) - 2 * lineAt(math, 2)) < 1e-9,
  ],
  [/What is its slope/, story('(d − b) ÷ (c − a)')],
  [/output when x is 0/, story('b − a × (d − b) ÷ (c − a)')],
  [/^How far is it from \(/, whole((x, y, toX, toY) => Math.sqrt((toX - x) ** 2 + (toY - y) ** 2))],
  [
    /^Is every (\w+) a (\w+)/,
    ({ match }) => TRAITS[match[2]].every((trait) => TRAITS[match[1]].includes(trait)),
  ],
  [
    /^Does every (\w+) have (.+)\?/,
    ({ match }) => match[2].split(' and ').every((trait) => TRAITS[match[1]].includes(trait)),
  ],
  [/exterior angle/, story('180 − (180 − a − b)')],
  [/cm high is it/, story('a ÷ b ÷ c')],
  [/starts at (\S+) and ends at (\S+)\./, ({ match }) => minutes(match[2]) - minutes(match[1])],
  [/^What is the mean/, ({ math }) => `(${list(math).join(' + ')}) ÷ ${list(math).length}`],
  [/^What is the median\?/, median],
  [/students do not walk/, story('(1 − b ÷ a) × c')],
  [/random sample/, story('b ÷ a × c')],
  [
    /After how many weeks/,
    ({ math, numbers: [height] }) =>
      ({ label }) =>
        lineAt(math, label) === Number(height),
  ],
  [/red or blue/, story('1 − c ÷ (a + b + c)')],
  [/six-sided die/, whole((rolls, edge) => (rolls * upTo(6).filter((face) => face > edge).length) / 6)],
  [/shots will score/, story('a ÷ b × c')],
]
