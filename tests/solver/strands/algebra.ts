// Reads the wordings of the algebra strand.
import { approximately, holds } from '../arithmetic.ts'

const TRIED = [-3, 1, 7, 11]
const WHOLES = Array.from({ length: 121 }, (_, index) => index - 60)

const pointsOf = (figure) =>
  figure.points?.map(({ at }) => at) ??
  figure.rows[0].slice(1).map((x, at) => [Number(x), Number(figure.rows[1][at + 1])])

function lineOf(figure) {
  const [[x, y], [toX, toY]] = pointsOf(figure)
  const rate = (toY - y) / (toX - x)
  return { rate, start: y - rate * x }
}

/** The words' numbers, in order, are a and b. */
const expression =
  (written) =>
  ({ numbers }) =>
  ({ label }) =>
    TRIED.every((x) =>
      holds(`${label} = ${written.replace(/[ab]/g, (letter) => numbers['ab'.indexOf(letter)])}`, { x }),
    )

const solvesFor =
  ({ math, match: [, letter] }) =>
  ({ label }) =>
    WHOLES.some((other) =>
      math.split('\n').every((line) => holds(line, { x: other, y: other, [letter]: label })),
    )

function fitsTheLine({ figure }) {
  const { rate, start } = lineOf(figure)
  return ({ label }) => TRIED.every((x) => holds(label, { x: 13 * x, y: 13 * x * rate + start }))
}

function comparedFunctions({ figure, words, numbers }) {
  const rule = /is y = (.+?)\. /.exec(words)?.[1]
  const at = (x) => approximately(rule, { x })
  const b = rule ? { start: at(0), rate: at(1) - at(0) } : { start: numbers[0], rate: numbers[1] }
  const wanted = words.includes('rate of change') ? 'rate' : 'start'
  const lead = Math.sign(lineOf(figure)[wanted] - b[wanted])
  return ({ label }) => label === ['Function B', 'They are equal', 'Function A'][lead + 1]
}

/** How much the dots rise in each minute. */
const changesOf = (figure) =>
  pointsOf(figure).flatMap(([, y], at, points) => (at === 0 ? [] : y - points[at - 1][1]))

function tankStretch({ figure, match: [, wanted] }) {
  const changes = changesOf(figure)
  const fits = {
    increasing: (change) => change > 0,
    decreasing: (change) => change < 0,
    constant: (change) => change === 0,
    'increasing fastest': (change) => change === Math.max(...changes),
    'decreasing fastest': (change) => change === Math.min(...changes),
  }[wanted]
  return ({ label }) => changes.slice(...label.match(/\d+/g).map(Number)).every(fits)
}

function tankStory({ figure }) {
  const told = changesOf(figure).map((change) => ['drains', 'holds steady', 'fills'][Math.sign(change) + 1])
  const order = [...new Set(told)].join(', ')
  return ({ label }) => label.replace('then ', '') === `It ${order}`
}

export const ALGEBRA = [
  [/^Both are true\. What is ([xy])\?$/, solvesFor],
  [/^Does x = (\d+) make this true/, ({ math, match: [, x] }) => holds(math, { x })],
  [
    /^Which value of x makes this true/,
    ({ math }) =>
      ({ label }) =>
        holds(math, { x: label }),
  ],
  [
    /^It is (colder|warmer) than (\S+) degrees?\. Which inequality/,
    ({ match: [, way, edge] }) =>
      ({ label }) =>
        ['−', '+'].every(
          (sign) => holds(label, { x: `${edge} ${sign} 1/2` }) === (sign === (way === 'colder' ? '−' : '+')),
        ),
  ],
  [/has x \w+ and finds/, expression('x + a')],
  [/has x \w+ and loses/, expression('x − a')],
  [/boxes with x \w+ each\./, expression('a × x')],
  [/splits x \w+ into/, expression('x ÷ a')],
  [/boxes with x \w+ each, and has/, expression('a × x + b')],
  [/boxes with x \w+ each, then loses/, expression('a × x − b')],
  [/boxes with x \w+ each, then adds/, expression('a × (x + b)')],
  [/has x \w+, keeps/, expression('(x − a) ÷ b')],
  [/^A price of x dollars goes up/, expression('x + x × a%')],
  [/^A price of x dollars goes down/, expression('x − x × a%')],
  [/^A price changes from x dollars to ([\d.]+)x/, ({ match }) => `|${match[1]} − 1|`],
  [/^(\d+) friends each buy a ticket for x .* \+ (\d+)\./, ({ match }) => `${match[2]} ÷ ${match[1]}`],
  [
    /has \$(\d+), and spends (\S+) of it on a game and (\d+%) of it/,
    ({ match: [, total, game, lunch] }) => `${total} − ${total} × ${game} − ${total} × ${lunch}`,
  ],
  [
    /earns \$(\d+) an hour, then gets a (\d+%) raise.* for (.+) hours/,
    ({ match: [, wage, raise, hours] }) => `(${wage} + ${wage} × ${raise}) × ${hours}`,
  ],
  [
    /^It is (\S+) degrees\. The temperature falls (.+) degrees each hour for (\d+)/,
    ({ match: [, start, rate, hours] }) => `${start} − ${rate} × ${hours}`,
  ],
  [/^Two patterns .* When A reaches/, ({ numbers: [, a, b, reached] }) => (reached / a) * b],
  [/^Two patterns .* how many times A/, ({ numbers: [, a, b] }) => b / a],
  [
    /^Two patterns .* Plot the pair/,
    ({ numbers: [, a, b, steps] }) =>
      ({ figure }) =>
        String(pointsOf(figure)[0]) === String([a * steps, b * steps]),
  ],
  [/^A snail crawls y/, ({ figure }) => lineOf(figure).rate],
  [
    /^On this line, what is the rise/,
    ({ figure, numbers: [across] }) => {
      const [[x, y], [toX, toY]] = pointsOf(figure)
      return `${across} × ${toY - y} ÷ ${toX - x}`
    },
  ],
  [/^Which equation fits every point on this line|is any point on this line other than A/, fitsTheLine],
  [/^Function A is shown/, comparedFunctions],
  [/^The dots show the water in a tank.* When is it (.+)\?/, tankStretch],
  [/^The dots show the water in a tank.* Which story/, tankStory],
]
