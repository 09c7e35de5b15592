// Works out written mathematics exactly, with none of the question engine's code or libraries.

const gcd = (a, b) => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b))

function rational(top, bottom = 1n) {
  if (bottom === 0n) throw new RangeError('Division by zero')
  const common = gcd(top, bottom) * (bottom < 0n ? -1n : 1n)
  return [top / common, bottom / common]
}

const OPERATIONS = {
  '+': ([a, b], [c, d]) => rational(a * d + c * b, b * d),
  '−': ([a, b], [c, d]) => rational(a * d - c * b, b * d),
  '×': ([a, b], [c, d]) => rational(a * c, b * d),
  '÷': ([a, b], [c, d]) => rational(a * d, b * c),
}
OPERATIONS[':'] = OPERATIONS['÷']

const raise = ([a, b], [n]) => (n < 0n ? rational(b ** -n, a ** -n) : rational(a ** n, b ** n))

function root([whole], degree) {
  const guess = BigInt(Math.round(Number(whole) ** (1 / degree)))
  if (guess ** BigInt(degree) !== whole) throw new RangeError(`${whole} has no exact root`)
  return [guess, 1n]
}

const TOKENS = /\d+ \d+\/\d+|\d+\/\d+|\d+(?:\.\d+)?|[⁻⁰¹²³⁴-⁹]+|\S/gu

function numberIn(token) {
  const [, whole = '0', top, bottom] = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(token) ?? []
  if (top) return rational(BigInt(whole) * BigInt(bottom) + BigInt(top), BigInt(bottom))
  const [units, decimals = ''] = token.split('.')
  return rational(BigInt(units + decimals), 10n ** BigInt(decimals.length))
}

/** A pair of BigInts in lowest terms. Throws unless the text is nothing but an expression. */
export function evaluate(text, letters = {}) {
  const tokens = String(text)
    .replace(/(?<=\d),(?=\d{3})|[$°¢]/g, '')
    .replaceAll('-', '−')
    .match(TOKENS)
  const take = (...wanted) => wanted.includes(tokens[0]) && tokens.shift()
  const closedBy = (mark, value) => (take(mark) ? value : fail())
  const fail = () => {
    throw new SyntaxError(`"${text}" is not an expression`)
  }

  function atom() {
    if (take('(')) return closedBy(')', sum())
    if (take('|'))
      return closedBy(
        '|',
        sum().map((part) => (part < 0n ? -part : part)),
      )
    if (take('√')) return root(atom(), 2)
    if (take('∛')) return root(atom(), 3)
    const token = tokens.shift() ?? fail()
    return token in letters ? evaluate(letters[token]) : /^\d/.test(token) ? numberIn(token) : fail()
  }
  function factor() {
    if (take('−')) return OPERATIONS['−']([0n, 1n], factor())
    let value = atom()
    if (/^[ˣ⁻⁰¹²³⁴-⁹]/u.test(tokens[0] ?? ''))
      value = raise(value, evaluate(tokens.shift().normalize('NFKC'), letters))
    if (take('%')) value = OPERATIONS['÷'](value, [100n, 1n])
    return /^[(xy]$/.test(tokens[0] ?? '') ? OPERATIONS['×'](value, factor()) : value
  }
  const chain = (part, signs) => () => {
    let value = part()
    for (let sign = take(...signs); sign; sign = take(...signs)) value = OPERATIONS[sign](value, part())
    return value
  }
  const sum = chain(chain(factor, ['×', '÷', ':']), ['+', '−'])
  const value = sum()
  return tokens.length > 0 ? fail() : value
}

export function approximately(text, letters) {
  const [top, bottom] = evaluate(text, letters)
  return Number(top) / Number(bottom)
}

export function isExpression(text, letters) {
  try {
    return Boolean(evaluate(text, letters))
  } catch {
    return false
  }
}

/** Whether a line such as `2 + 2 = 4` or `1/2 < 0.6` is true. */
export function holds(line, letters) {
  const [first, ...rest] = line.split(/([<=>])/)
  let left = evaluate(first, letters)
  for (let at = 0; at < rest.length; at += 2) {
    const right = evaluate(rest[at + 1], letters)
    const [difference] = OPERATIONS['−'](left, right)
    if (rest[at] !== (difference < 0n ? '<' : difference > 0n ? '>' : '=')) return false
    left = right
  }
  return true
}
