// Runs `npm run dev` in a copy of the project, whose files a test may edit.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect } from '@playwright/test'
import { test as base } from './fixtures.ts'

const NEEDED = /^(src-.*|build|locales|scripts|resources|.*\.json|.*\.config\.ts)$/

function copyProject(folder) {
  const project = path.join(realpathSync(folder), 'project')
  for (const name of readdirSync('.').filter((entry) => NEEDED.test(entry)))
    cpSync(name, path.join(project, name), { recursive: true })
  symlinkSync(path.resolve('node_modules'), path.join(project, 'node_modules'), 'junction')
  return project
}

export const test = base.extend({
  dev: async ({ files }, use) => {
    const project = copyProject(files)
    const scripts = []

    await use({
      project,
      start(args, env = {}) {
        const script = spawn(process.execPath, [path.join(project, 'scripts', 'run.js'), 'dev', ...args], {
          env: { ...process.env, FORCE_COLOR: undefined, XDG_CONFIG_HOME: files, ...env },
        })
        const run = { script, said: '', ended: once(script, 'close').then(([code]) => code) }
        for (const stream of [script.stdout, script.stderr]) stream.on('data', (text) => (run.said += text))
        scripts.push(run)
        return run
      },
      edit(name, change) {
        const file = path.join(project, name)
        const text = readFileSync(file, 'utf8')
        expect(change(text), `an edit to ${name}`).not.toBe(text)
        writeFileSync(file, change(text))
      },
    })

    for (const { script } of scripts) script.kill()
    await Promise.all(scripts.map(({ ended }) => ended))
  },
})

/** From the first screen, in Spanish: pictures and fonts load, a style comes in place, and a component by a reload. */
export async function expectEditsToShow(page, dev) {
  await expect(page.getByRole('button', { name: 'Solo jugar' })).toBeVisible()
  const picture = page.locator('main.set-up img').first()
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)
  expect(await page.evaluate(async () => (await document.fonts.load('1em Andika')).length)).toBe(1)

  await page.evaluate(() => (window.isSamePage = true))
  dev.edit('src-renderer/ui/tokens.css', (text) => `${text}\nmain h1 { rotate: 3deg }`)
  await expect(page.locator('main h1')).toHaveCSS('rotate', '3deg')
  expect(await page.evaluate(() => window.isSamePage)).toBe(true)

  dev.edit('src-renderer/grown-ups/set-up.tsx', (text) => text.replace("{t('justPlay')}", 'Edited'))
  await expect(page.getByRole('button', { name: 'Edited' })).toBeVisible()
}

/** Gives the directives that refuse an inline script and an inline style. */
export const refusalsOfInlineCode = (page) =>
  page.evaluate(async () => {
    const refused = []
    for (const tag of ['script', 'style']) {
      const refusal = new Promise((resolve) => document.addEventListener('securitypolicyviolation', resolve))
      document.head.append(Object.assign(document.createElement(tag), { textContent: '/* inline */' }))
      refused.push((await refusal).effectiveDirective)
    }
    return refused
  })
