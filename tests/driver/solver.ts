// Answers a question from what a child is shown, with none of the question engine's code.

const SCALE = 1_000_000n

/** In millionths, so that decimals are exact. */
export function valueOf(text) {
  const [, minus, whole, decimals = ''] = /^\(?(−?)(\d+)(?:\.(\d+))?\)?$/.exec(text.trim()) ?? []
  if (whole === undefined) throw new Error(`"${text}" is not a number`)
  return (minus ? -1n : 1n) * BigInt(whole + decimals.padEnd(6, '0'))
}

function sideOf(text) {
  const [first, ...rest] = text.trim().split(' ')
  let total = valueOf(first)
  for (let at = 0; at < rest.length; at += 2) {
    const value = valueOf(rest[at + 1])
    total = { '+': total + value, '−': total - value, '×': (total * value) / SCALE }[rest[at]]
  }
  return total
}

function holds(line) {
  if (line.includes('=')) return new Set(line.split('=').map(sideOf)).size === 1
  const values = line.split(',').map(valueOf)
  return new Set(values.slice(1).map((value, index) => value - values[index])).size === 1
}

/** The right options. `things` is how many are pictured and not crossed out. */
export function solve({ math, things, options }) {
  if (!math || math === '?') return options.filter((option) => option === String(things))
  if (math.includes('<')) return [...options].sort((a, b) => Number(valueOf(a) - valueOf(b)))
  if (math.includes('…'))
    return options.filter((option) => valueOf(option) % valueOf(math.split(',')[0]) === 0n)
  if (math.startsWith('? + ?')) {
    return options.filter((a) => options.some((b) => a !== b && holds(math.replace('?', a).replace('?', b))))
  }
  return options.filter((option) => holds(math.replace('?', option)))
}
