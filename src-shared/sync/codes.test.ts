import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inGroups, joinLink, readSetUp, readTicket, setUpLink, writeCode } from './codes.ts'
import { LinkError } from './network.ts'

const SECRET = Uint8Array.from([0xa0, 1, 2, 3, 4, 5])

test.each([
  ['http://192.168.1.20:47812', 15],
  ['http://10.20.30.40:47812', 16],
  ['http://172.16.0.9:47812', 16],
  ['http://100.64.0.1:5984', 21],
])('a code for %s has the address in its %i characters, however it is typed', (address, length) => {
  const code = writeCode(address, SECRET)
  expect(code).toHaveLength(length)
  const typed = ` ${inGroups(code).toLowerCase().replaceAll('0', 'o').replaceAll('1', 'l').replace('-', ' – ')}\n`
  expect(readTicket(typed, null)).toEqual({ code, addresses: [address], hubId: null })
})

test('nearly every slip of one character is caught before anything is sent', () => {
  const code = writeCode('http://192.168.1.20:47812', SECRET)
  const slips = code
    .split('')
    .flatMap((_, at) => '23456789ABCDEFGH'.split('').map((other) => code.split('').with(at, other).join('')))
  const missed = slips.filter((slip) => {
    try {
      return readTicket(slip, null).code !== code
    } catch {
      return false
    }
  })
  expect(missed.length / slips.length).toBeLessThan(0.02)
})

test('a named server is typed beside the code, or comes in a link', () => {
  const ticket = {
    code: writeCode('https://couch.example', SECRET),
    addresses: ['https://couch.example/db'],
    hubId: null,
  }
  expect(() => readTicket(ticket.code, null)).toThrow('needs-address')
  expect(readTicket(ticket.code, 'https://couch.example/db/')).toEqual(ticket)
  for (const app of [null, 'https://apps.example/playshelf'])
    expect(readTicket(joinLink(ticket, app), null)).toEqual(ticket)
  const setUp = {
    address: 'https://couch.example',
    secret: 'ab'.repeat(16),
    seats: 100,
    app: 'https://apps.example',
  }
  expect(readSetUp(` ${setUpLink(setUp)}\r\n`)).toEqual(setUp)
})

test('any other text is refused with a cause', () => {
  const pieces = fc.constantFrom(
    'http://a',
    '#',
    'join=',
    'teach=',
    '&at=',
    '%',
    '%E0',
    '&',
    'file:///',
    '0000',
  )
  fc.assert(
    fc.property(fc.array(fc.oneof(pieces, fc.string({ maxLength: 4 })), { maxLength: 5 }), (parts) => {
      for (const read of [readTicket, readSetUp]) expect(() => read(parts.join(''), null)).toThrow(LinkError)
    }),
  )
})
