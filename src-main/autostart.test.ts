import { expect, test } from 'vitest'
import { autostartEntry } from './autostart.ts'

test('a path with spaces, dollars or percent signs stays one plain argument', () => {
  expect(autostartEntry(['/opt/Play shelf/app', '/home/$a 100%/"x"']).split('\n')).toContain(
    String.raw`Exec="/opt/Play shelf/app" "/home/\\$a 100%%/\\"x\\""`,
  )
})
