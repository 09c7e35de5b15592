import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { packaging } from './electron-builder.ts'

test('a Mac build is signed again once its fuses are set', () =>
  expect(packaging.electronFuses).toMatchObject({ runAsNode: false, resetAdHocDarwinSignature: true }))

test('the AppImage keeps its name through an update, and has the runtime that needs no libfuse2', () => {
  expect(packaging.appImage.artifactName).toMatch(/^\$\{name\}-(?!.*version)/)
  expect(packaging.toolsets.appimage).toMatch(/^[1-9]/)
})

test('cage shows the app on one screen', () =>
  expect(readFileSync('build/lockdown/linux/playshelf-kiosk.service', 'utf8')).toMatch(
    /^ExecStart=\S*cage .*-m last .*--kiosk$/m,
  ))

test.each(['linux/playshelf-kiosk.service', 'macos/app.playshelf.kiosk.plist', 'windows/shell-launcher.ps1'])(
  '%s gives the flag that makes a login item’s copy give way',
  (recipe) => expect(readFileSync(`build/lockdown/${recipe}`, 'utf8')).toContain('--kiosk'),
)

test('the release runs on Ubuntu 24.04, with the namespaces that its desktop tests need', () => {
  const workflow = readFileSync('.github/workflows/release.yml', 'utf8')
  expect(new Set(workflow.match(/ubuntu-[\w.]+/g))).toEqual(new Set(['ubuntu-24.04']))
  expect(workflow).toMatch(/unprivileged_userns=0[^]*run: npm test -- --project=desktop\r?\n/)
})
