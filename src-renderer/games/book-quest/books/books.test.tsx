/** @jsxImportSource preact */
import { act, cleanup, fireEvent, render, screen } from '@testing-library/preact'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { canBeHeard } from '#engine/audio/hearing.ts'
import { standInForLayout } from '../../../../tests/driver/dom-stand-ins.ts'
import { format } from '../../../../tests/driver/words.ts'
import { pagesIn } from '../rules/prizes.ts'
import { NEW_SAVE, NEW_SETTINGS } from '../save.ts'
import { Bookcase } from './bookcase.tsx'
import { BOOKS } from './library.ts'
import { readAlong, wordsIn } from './read-along.ts'

standInForLayout()
afterEach(() => (cleanup(), vi.useRealTimers()))

const MOST_WORDS = { 1: 10, 2: 14, 3: 20, 4: 30 }
const press = (name) => fireEvent.click(screen.getByRole('button', { name }))
const lit = () => document.querySelector('[data-said]')?.textContent

function showBookcase(save, { hears = false } = {}) {
  const spoken = []
  const voice = {
    say: (text, _, stop, onProgress) => new Promise((end) => spoken.push({ text, stop, onProgress, end })),
  }
  const before = canBeHeard.value
  canBeHeard.value = () => hears
  onTestFinished(() => void (canBeHeard.value = before))
  const saves = [{ copy: 'a', data: { format: 2, save: { ...NEW_SAVE, ...save }, settings: NEW_SETTINGS } }]
  render(
    <Bookcase saves={saves} areAllOpen={false} book={null} voice={voice} play={() => {}} onBack={() => {}} />,
  )
  return spoken
}

test('eight books have eight or more pages each, no two pictures alike, and no more words than their level allows', () => {
  expect(BOOKS.map(({ pages }) => pages.length >= 8)).toEqual(Array(8).fill(true))
  const pages = BOOKS.flatMap(({ level, pages: own }) => own.map((page) => ({ ...page, level })))
  expect(new Set(pages.map(({ scene }) => JSON.stringify(scene))).size).toBe(pages.length)
  for (const { text, level } of pages)
    expect(wordsIn(format(text, 'en'), 'en').length, text.id).toBeLessThanOrEqual(MOST_WORDS[level])
})

test('words keep their marks, and together are the whole text', () => {
  const text = 'Jordan grita: «¡Aquí estoy!» Sí, “no”.'
  expect(wordsIn(text, 'es').map(({ shown }) => shown)).toEqual([
    'Jordan ',
    'grita: ',
    '«¡Aquí ',
    'estoy!» ',
    'Sí, ',
    '“no”.',
  ])
})

test('a recording’s length is shared out among its words', async () => {
  vi.useFakeTimers()
  const [light, voice] = [
    vi.fn(),
    { say: (_, __, ___, onProgress) => new Promise(() => onProgress({ seconds: 2 })) },
  ]
  const stopper = new AbortController()
  void readAlong({ text: 'one two six ten', language: 'en', voice, stop: stopper.signal, light })
  await vi.advanceTimersByTimeAsync(1100)
  stopper.abort()
  await vi.advanceTimersByTimeAsync(2000)
  expect(light.mock.calls.flat()).toEqual([0, 1, 2])
})

test('two books are open to all, others are earned, and a shut one says how', () => {
  showBookcase({ snow: { adventure: null, finished: 1 }, found: [...pagesIn('seaside'), '13-page-1'] })
  expect(screen.getAllByRole('listitem').map((item) => Number(!item.querySelector('[data-locked]')))).toEqual(
    [1, 1, 0, 1, 0, 0, 1, 0],
  )
  press(/The Robot/)
  expect(screen.getByRole('heading').textContent).toBe(
    'Find the hidden pages in Night at the Museum: 1 of 12 so far.',
  )
})

test('a book reads itself with each word lit, turns its page, and stops to say a word that is tapped', async () => {
  const spoken = showBookcase({}, { hears: true })
  vi.useFakeTimers()
  press(/Jordan and the Feather/)
  await act(() => spoken[0].onProgress({ letter: 7 }))
  expect(lit()).toBe('sees')
  spoken[0].end()
  await act(() => vi.advanceTimersByTimeAsync(2000))
  fireEvent.pointerUp(screen.getByText('goes!'))
  expect([lit(), spoken[1].stop.aborted]).toEqual(['goes!', true])
  expect(spoken.map(({ text }) => text)).toEqual(['Jordan sees a feather.', 'Up, up, up it goes!', 'goes'])
})

test('with no voice nothing starts by itself, and the words can still be followed', async () => {
  const spoken = showBookcase({})
  vi.useFakeTimers()
  press(/Pip/)
  await act(() => vi.advanceTimersByTimeAsync(5000))
  expect(lit()).toBeUndefined()
  press('Read to me')
  await act(() => vi.advanceTimersByTimeAsync(500))
  expect([lit(), spoken]).toEqual(['there', []])
})
