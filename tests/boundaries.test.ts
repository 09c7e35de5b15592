// The import rules are configuration, so this shows that they do refuse what they should.
import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { packageScript } from '../scripts/machine/programs.ts'

const GAME = 'src-renderer/games/a'

const FORBIDDEN = [
  ['src-shared', "import 'three'"],
  ['src-shared/station', "import 'node:fs'"],
  ['src-shared', "import '#ui/language.ts'"],
  ['src-shared', "import '../src-main/log.ts'"],
  ['src-shared', 'export const now = Date.now()'],
  ['src-shared/learning/model', "import '../curriculum/math.ts'"],
  ['src-shared/learning/questions', "import 'preact'"],
  ['src-shared', "import '#locales/es/quiz.json'"],
  ['src-main', "import '#engine/drawing/stage.ts'"],
  ['src-renderer/engine', "import '../shell/shell.ts'"],
  ['src-renderer/shell', "import '../hosts/browser.ts'"],
  ['src-renderer/shell', "import '../games/a/save.ts'"],
  ['src-renderer/ui', "import 'electron'"],
  [GAME, "import '../b/save.ts'"],
  [`${GAME}/view`, "import '../../../shell/shell.ts'"],
  [`${GAME}/rules`, "import '../view/scene.ts'"],
  [`${GAME}/rules`, "import '#engine/drawing/stage.ts'"],
  [`${GAME}/rules`, 'export const luck = Math.random()'],
]

const ALLOWED = [
  ['src-shared/learning/model', "import '../curriculum/skill.ts'"],
  ['src-shared', "import '#locales/en/quiz.json'"],
  ['src-renderer/shell', "import '../games/catalog.ts'"],
  [`${GAME}/view`, "import '../rules/state.ts'"],
  [`${GAME}/hud`, "import '#quiz/prompt-view.tsx'"],
  [`${GAME}/rules`, "import '#shared/random.ts'"],
]

test('the linter refuses each crossing of a layer, and nothing else', () => {
  const root = mkdtempSync(path.join(tmpdir(), 'playshelf-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  copyFileSync('.oxlintrc.json', path.join(root, '.oxlintrc.json'))
  const planted = [...FORBIDDEN, ...ALLOWED]
  for (const [index, [folder, code]] of planted.entries()) {
    mkdirSync(path.join(root, folder), { recursive: true })
    writeFileSync(path.join(root, folder, `${index}.ts`), code)
  }
  const { stdout } = spawnSync(process.execPath, [packageScript('oxlint'), '--format', 'json'], {
    cwd: root,
    encoding: 'utf8',
  })
  const refused = JSON.parse(stdout).diagnostics.filter(({ code }) => code.includes('no-restricted'))
  expect(
    planted.filter((_, index) => refused.some(({ filename }) => path.basename(filename) === `${index}.ts`)),
  ).toEqual(FORBIDDEN)
})

test('the linter refuses a circle of imports, even of types', () => {
  const root = mkdtempSync(path.join(tmpdir(), 'playshelf-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  copyFileSync('.oxlintrc.json', path.join(root, '.oxlintrc.json'))
  writeFileSync(path.join(root, 'a.ts'), "import type { B } from './b.ts'\nexport type A = B[]")
  writeFileSync(path.join(root, 'b.ts'), "import type { A } from './a.ts'\nexport type B = { a: A }")
  const { stdout } = spawnSync(process.execPath, [packageScript('oxlint')], { cwd: root, encoding: 'utf8' })
  expect(stdout).toContain('no-cycle')
})
