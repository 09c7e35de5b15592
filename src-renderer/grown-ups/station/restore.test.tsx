import { fireEvent } from '@testing-library/preact'
import { expect, test } from 'vitest'
import { memoryStation } from '../../../tests/driver/memory-station.ts'
import {
  find,
  hold,
  offerFile,
  offerFiles,
  openApp,
  press,
  shows,
  textsOf,
  until,
} from '../../../tests/driver/screen-bench.tsx'

async function opened() {
  const station = memoryStation()
  await station.restart()
  await station.call('unlock', { pin: null })
  return Object.assign(station, { value: async (name, input) => (await station.call(name, input)).value })
}

test('pupils who were deleted on another laptop are named before they go, and one can be kept', async () => {
  const [here, there] = [await opened(), await opened()]
  const backUp = (station) => station.value('backUp', { classId: null, fileName: 'backup.json' })
  const pupils = ['Ada', 'Ben', 'Cleo'].map((name) => ({
    name,
    familyName: 'Tan',
    grade: '3',
    className: null,
  }))
  await here.value('enrol', { pupils, evenIfHere: false })
  await backUp(here)
  await there.value('previewBackup', { text: here.saved })
  await there.value('restoreBackup', { matches: {}, broughtBack: [], settings: false })
  for (const { id } of (await there.value('register')).players.slice(0, 2))
    await there.value('deletePlayer', { id })
  await backUp(there)

  await openApp({ station: here })
  await hold()
  await press(['tab', 'Backup'])
  await offerFile('Choose a backup', 'backup.json', there.saved)
  await shows(/Deleted where this backup was made.*Keep Ada Tan.*Keep Ben Tan/)
  await press(['switch', /Keep Ben Tan/], 'Merge')
  await shows('The backup was merged.')
  await press('Back to the games')
  await until(() => expect(textsOf('.tile:not(.green, .plum) .caption')).toEqual(['Ben T.', 'Cleo T.']))
})

async function laptopBackup() {
  const station = await opened()
  const pupils = ['Ada', 'Ben'].map((name) => ({ name, familyName: 'Tan', grade: '3', className: 'Room 1' }))
  await station.value('enrol', { pupils, evenIfHere: false })
  await station.value('backUp', { classId: null, fileName: 'backup.json' })
  return station.saved
}

const drop = (files) =>
  fireEvent(window, Object.assign(new Event('drop'), { dataTransfer: { types: ['Files'], files } }))

test('many backups get one preview, which names each bad file with its cause and keeps the rest', async () => {
  const [first, second] = [await laptopBackup(), await laptopBackup()]
  const file = (name, contents, more = {}) =>
    Object.defineProperties(new File([contents], name), Object.getOwnPropertyDescriptors(more))
  const station = await openApp()
  await hold()
  await press(['tab', 'Backup'])

  drop(Array(201).fill(file('a.json', first)))
  await shows('Choose at most 200 backups at a time, and 300 MB in all.')
  drop([file('a.txt', 'a'), file('b.txt', '')])
  await shows(/None of these files could be restored.*a\.txt.*b\.txt/)
  await press('Close')

  let pullOutStick
  const slow = new Promise((_, reject) => (pullOutStick = reject))
  await offerFiles('Choose a backup', [
    file('1.json', first),
    file('2.json', '', { arrayBuffer: () => slow }),
    file('3.json', Buffer.from(`\uFEFF${second}`, 'utf16le')),
    file('4.json', second.slice(0, -9)),
    file('5.json', second.replace('"format":2', '"format":99')),
    file('6.json', '', { size: 4e9 }),
  ])
  await shows('2 of 6: 2.json')
  pullOutStick(new Error('gone'))
  await find('dialog', /^2 backups, the latest from/)
  expect(textsOf('.files-left-out li')).toEqual([
    '2.json It could not be opened.',
    '4.json It is damaged or incomplete. Back up that laptop again.',
    '5.json It is from a newer Playshelf. Update this one first.',
    '6.json It is over 150 MB. Back up one class at a time.',
  ])
  await shows('New here: 2')
  await press((await find('radiogroup', 'Ben Tan')).lastChild)
  await shows('New here: 3')
  await press('Merge')
  await shows('2 backups were merged.')
  const { players } = (await station.call('register')).value
  expect(players.map(({ name }) => name)).toEqual(['Ada', 'Ben', 'Ben'])
})
