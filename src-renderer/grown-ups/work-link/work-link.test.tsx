import { expect, test, vi } from 'vitest'
import { workCode } from '#shared/work-code.ts'
import { memoryStation } from '../../../tests/driver/memory-station.ts'
import { scanQr } from '../../../tests/driver/scan-qr.ts'
import {
  find,
  hold,
  openApp,
  press,
  pressKeys,
  select,
  shows,
  textsOf,
} from '../../../tests/driver/screen-bench.tsx'

const SEVENS = { skills: ['times-tables'], tables: [7] }

/** Ada's class has the sevens to practise. Ben's has nothing set. */
async function school() {
  const station = memoryStation()
  await station.restart()
  await station.call('unlock', { pin: null })
  const pupil = (name, className) => ({ name, familyName: '', grade: '3', className })
  await station.call('enrol', { pupils: [pupil('Ada', 'Room 1'), pupil('Ben', 'Room 2')], evenIfHere: false })
  const [first] = (await station.call('register')).value.classes
  await station.call('putClass', { ...first, assignment: SEVENS })
  const { settings } = (await station.call('overview')).value
  await station.call('changeSettings', { ...settings, mode: 'home' })
  return station
}

test('on the desktop the flag needs no address, and the link’s is asked for once', async () => {
  const station = await openApp({ station: await school() })
  await hold()
  await press(['tab', 'Classes'], 'Send this work as a QR code or link')
  expect(textsOf('.work-link code')).toEqual([`--work ${workCode(SEVENS)}`])
  await press('Give the address')
  await pressKeys(...Array.from('s.org/ p'), 'Enter')
  await shows('That is not a web address.')
  await pressKeys('Backspace', 'Backspace')
  await press('Capital letter', 'P', '/', 'Done')
  const link = `https://s.org/P/?work=${workCode(SEVENS)}`
  expect(scanQr(await find('img', 'Scan to open today’s work'))).toBe(link)
  const copied = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue()
  await press('Copy the link')
  expect(copied).toHaveBeenCalledWith(link)
  await station.restart()
  expect((await station.call('overview')).value.settings.webAddress).toBe('https://s.org/P')
})

test('a link’s work is today’s for guests and pupils, unless a grown-up has set other work', async () => {
  const work = workCode({ skills: ['times-tables', 'calculus'], tables: [4] })
  await openApp({ station: await school(), query: { work, guest: '', grade: '3' } })
  await shows('One skill in this link needs a newer Playshelf.')
  await shows('Today: the 4 times table')
  await press(await select('.whose'), 'Room 1', 'Ada')
  await shows('Today: the 7 times table')
  await press(await select('.whose'), /^Other classes/, 'Room 2', 'Ben')
  await shows('Today: the 4 times table')
})

test('a damaged link says so, and the child still plays', async () => {
  await openApp({ query: { work: workCode(SEVENS).slice(0, -1), guest: '' } })
  await shows('part of the link is missing or mistyped')
  expect((await select('main.shelf')).textContent).not.toContain('Set for you')
})
