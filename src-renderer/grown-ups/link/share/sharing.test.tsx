import { fireEvent } from '@testing-library/preact'
import { expect, test, vi } from 'vitest'
import { scanQr } from '../../../../tests/driver/scan-qr.ts'
import {
  all,
  find,
  openApp,
  passGate,
  press,
  select,
  shows,
  snapshot,
  textsOf,
  until,
  wait,
} from '../../../../tests/driver/screen-bench.tsx'
import { CODE, deviceAt, teacherOf } from '../../../../tests/driver/shared-class.ts'

async function openArea(names, options) {
  const teacher = await teacherOf(names, options)
  await openApp(teacher)
  await passGate()
  return teacher
}

const paste = (text) =>
  fireEvent(window, Object.assign(new Event('paste'), { clipboardData: { getData: () => text } }))

test('one button shares a class, and its code stays up behind the PIN while devices join', async () => {
  const { link } = await openArea(['Ada'])
  await press(['tab', 'Classes'], 'Share this class')
  expect(scanQr(await find('img', 'Scan to join'))).toBe(link.shared.invitation.link)
  expect(textsOf('.invitation-steps b')).toEqual(['192.168.1.20:7420', CODE])
  await wait(125)
  link.shared.devices.push(deviceAt(1))
  link.tell()
  await shows('1 device has joined')
  await press('More')
  await select('.gate')
  await wait(31)
  await press('Close')
  await until(() => snapshot().screen === 'who')
})

test('devices are removed, IT’s link is made, and sharing stops even with the server away', async () => {
  const { link } = await openArea(['Ada'], { isShared: true })
  link.shared.devices = [
    deviceAt(1, { lastChild: link.idOf('Ada') }),
    deviceAt(2, { isNewer: true }),
    deviceAt(3),
  ]
  await press('Devices', 'Stop adding', 'Add devices', 'More', 'Make a link')
  const copied = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue()
  await press('Copy the link')
  expect(copied).toHaveBeenCalledWith('standing')
  await press(
    ['checkbox', /Laptop 1.*Last used by Ada/],
    ['checkbox', /Laptop 2.*newer version/],
    'Remove 2 devices',
  )
  await shows('They read and send nothing new')
  await press('Remove 2 devices')
  await until(() => all('checkbox').length === 1)
  expect(link.inputsOf('removeDevices')).toEqual([{ id: 'room', seats: [1, 2] }])
  link.cause = 'hub-off'
  await press('Stop sharing', 'Stop sharing', 'Stop anyway')
  await shows('Sharing has stopped.')
  expect((await find('tab', 'Reports')).getAttribute('aria-selected')).toBe('true')
  expect([all('tab', 'Live'), link.shared, link.isWatching]).toEqual([[], null, false])
})

test('a browser asks for the set-up link, and a deleted class can still be stopped', async () => {
  const { link } = await openArea(['Ada'], { canHost: false })
  await press(['tab', 'Classes'], 'Share this class')
  await shows('only through the school’s server')
  link.cause = 'mistyped'
  paste('hello')
  await shows('That is not a set-up link.')
  link.cause = null
  paste(' https://school.example/#teach=1 ')
  await find('img', 'Scan to join')
  expect(link.inputsOf('shareClass').at(-1).setUp).toBe('https://school.example/#teach=1')
  await press('Close', 'This class', 'Delete', 'Delete only the class')
  await shows('A deleted class is still shared.')
  await press('Stop sharing', 'Stop sharing')
  await until(() => link.shared === null)
})

test('a library with guests alone shares too, and a bad link does not shut its stations out', async () => {
  const { link } = await openArea([], { settings: { mode: 'library', players: 'guests' } })
  await press(['tab', 'Stations'], 'Share with other devices', 'More', 'Set-up link')
  expect(link.inputsOf('shareClass')).toEqual([{ classId: null, setUp: null }])
  await shows('Paste the link')
  paste('hello')
  await shows('That is not a set-up link.')
  expect(link.inputsOf('stopSharing')).toEqual([])
})

test('work that arrives refreshes the page, but waits for a dialog to close', async () => {
  const { link, station } = await openArea(['Ada'], { isShared: true })
  await press(['tab', 'Classes'], 'This class')
  const pupils = [{ name: 'Ben', familyName: '', grade: '3', className: 'Room 1' }]
  await station.call('enrol', { pupils, evenIfHere: false })
  link.tell({ isFromElsewhere: true })
  await wait(5)
  expect(document.body.textContent).not.toContain('Ben')
  await press('Close')
  await find('button', 'Ben')
})
